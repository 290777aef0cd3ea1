import type { Language } from '../../../i18n/text.js';
import { TURN_BUDGET } from '../constants.js';
import type { PeopleResult } from '../contract.js';
import { captureFrame, type Frame, isFilmed } from '../film/frame.js';
import { generateWorld } from '../nature/generate.js';
import { type Fault, People } from '../sandbox/people.js';
import type { Order } from '../spheres/plans.js';
import { Simulation } from '../spheres/simulation.js';
import { scoresOf } from '../world.js';
import { type Heartbeat, START } from './heartbeat.js';
import { Recorder } from './recorder.js';

export interface Match {
  readonly seed: string;
  readonly side: number;
  readonly turns: number;
  readonly sources: readonly string[];
  readonly filmed: boolean;
  readonly recorded?: boolean | undefined;
  /** Of the notes in the logs: English, if there is none. */
  readonly language?: Language | undefined;
}

/** The clock stopped this people on this turn, in an earlier run. */
export interface Stop {
  readonly people: number;
  readonly turn: number;
}

export interface PlayedMatch {
  readonly peoples: readonly PeopleResult[];
  readonly faults: readonly (Fault | undefined)[];
  readonly frames: readonly Frame[];
  readonly recording?: string | undefined;
  /** After each turn, by people. */
  readonly scores: readonly (readonly number[])[];
}

export async function play(match: Match, stops: readonly Stop[], heartbeat: Heartbeat): Promise<PlayedMatch> {
  const { seed, side, turns, sources, filmed, language } = match;
  const world = generateWorld(seed, side, sources.length);
  const recorder = match.recorded ? new Recorder(world) : undefined;
  const simulation = new Simulation(world, recorder?.nature);
  const peoples = sources.map((_, index) => new People(simulation, index, language));
  for (const people of peoples) await people.prepare();

  const runPrograms = (turn: number, run: (people: People, index: number) => void): void => {
    for (const [index, people] of peoples.entries()) {
      if (people.inert) continue;
      heartbeat.beat(turn, index);
      if (stops.some((stop) => stop.people === index && stop.turn === turn)) people.stopByClock();
      else run(people, index);
    }
    heartbeat.beat(turn);
  };

  const frames: Frame[] = [];
  const scores: number[][] = [];
  const film = (): void => {
    if (filmed && isFilmed(world.turn, turns)) frames.push(captureFrame(world));
  };
  runPrograms(START, (people, index) => people.start(sources[index] ?? ''));
  film();
  while (world.turn < turns) {
    const orders = new Array<Order | undefined>(world.spheres.length).fill(undefined);
    runPrograms(world.turn, (people) => people.play(orders));
    simulation.step(orders);
    recorder?.addTurn(simulation, orders);
    if (filmed) scores.push(scoresOf(world));
    film();
  }
  const final = scoresOf(world);
  return {
    peoples: peoples.map(({ name, inert, loadError, log, steps }, index) => ({
      name,
      score: final[index] ?? 0,
      inert,
      loadError,
      log: log.lines,
      entries: log.entries,
      account: { ...simulation.tallies.of(index), budget: { ...steps, allowed: TURN_BUDGET * (turns + 1) } },
      ...(recorder && { radio: recorder.radioOf(index) }),
    })),
    faults: peoples.map(({ fault }) => fault),
    frames,
    recording: recorder?.finish(),
    scores,
  };
}
