import { Change, type Deed, type Recording } from '../../engine/match/recording.js';
import { Elements, LAYERS, type Layers } from '../../engine/nature/elements.js';
import { blankWorld, NONE, type Sphere, scoresOf, type Well, type World } from '../../engine/world.js';

/** A copy of a full map takes 1.3 MB. */
const MAX_COPIES = 50;
const MIN_COPY_GAP = 10;

export const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

function runningTotals(gaps: readonly number[]): number[] {
  let total = 0;
  return gaps.map((gap) => {
    total += gap;
    return total;
  });
}

/** What can be read at any turn without playing up to it. */
export class Timeline {
  readonly turns: number;
  /** By turn, then people. */
  readonly scores: number[][] = [];
  readonly wells: (readonly Well[])[] = [];
  /** The world at some turns, which every replay of this match shares. */
  readonly copies = new Map<number, Layers>();
  readonly #cells: number[][];

  constructor(readonly recording: Recording) {
    this.turns = recording.turns.length;
    this.#cells = recording.tracks.map(({ states }) => runningTotals(states.map(([shift]) => shift)));
    let wells = recording.wells.map((well) => ({ ...well, owner: NONE, beans: 0 }));
    for (const turn of [{ wells: [] }, ...recording.turns]) {
      for (const [index, owner, beans] of turn.wells) {
        wells = wells.map((well, other) => (other === index ? { ...well, owner, beans } : well));
      }
      this.wells.push(wells);
      this.scores.push(scoresOf({ peoples: recording.peoples, wells }));
    }
  }

  spheres(turn: number): Sphere[] {
    return this.recording.tracks.map(({ people, id, states }, index) => {
      const [, energy = 0, beans = 0, seeds = 0] = states[turn] ?? [];
      return { people, id, cell: this.#cells[index]?.[turn] ?? 0, energy, beans, seeds };
    });
  }

  deed(sphere: number, turn: number): Deed | undefined {
    return this.recording.tracks[sphere]?.deeds[turn];
  }
}

/** Rebuilds the world of a turn, with the engine's own water and plants. */
export class Replay {
  readonly #world: World;
  readonly #elements: Elements;
  readonly #gap: number;

  constructor(private readonly timeline: Timeline) {
    const { side, peoples, layers, rain } = timeline.recording;
    this.#world = blankWorld(side, { peoples });
    for (const name of LAYERS) this.#world[name].set(bytesOf(layers[name]));
    this.#elements = new Elements(this.#world, rain.map(runningTotals));
    this.#gap = Math.max(MIN_COPY_GAP, Math.ceil(timeline.turns / MAX_COPIES));
    this.#keepCopy();
  }

  get world(): World {
    const { turn } = this.#world;
    return { ...this.#world, spheres: this.timeline.spheres(turn), wells: this.timeline.wells[turn] ?? [] };
  }

  /** Gives false if the time ran out on the way, so that a long jump never freezes the page. */
  seek(turn: number, milliseconds = Number.POSITIVE_INFINITY): boolean {
    const deadline = performance.now() + milliseconds;
    const world = this.#world;
    const nearest = Math.max(...[...this.timeline.copies.keys()].filter((copied) => copied <= turn));
    const copy = this.timeline.copies.get(nearest);
    if (copy && (turn < world.turn || nearest > world.turn + 1)) {
      this.#elements.restore(copy);
      world.turn = nearest;
    }
    while (world.turn < turn) {
      this.#step();
      if (performance.now() > deadline) break;
    }
    return world.turn === turn;
  }

  #step(): void {
    const elements = this.#elements;
    for (const [change, cell, value] of this.timeline.recording.turns[this.#world.turn]?.changes ?? []) {
      if (change === Change.MOVE) elements.moveCube(cell, cell + value);
      else if (change === Change.SOW) elements.sow(cell, value);
      else elements.uproot(cell);
    }
    elements.rain();
    elements.flow();
    elements.grow();
    this.#world.turn++;
    this.#keepCopy();
  }

  #keepCopy(): void {
    const { turn, cubes, water, growth, sower } = this.#world;
    const { copies } = this.timeline;
    if (turn % this.#gap > 0 || copies.has(turn)) return;
    copies.set(turn, { cubes: cubes.slice(), water: water.slice(), growth: growth.slice(), sower: sower.slice() });
  }
}
