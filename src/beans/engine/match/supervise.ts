import { Worker } from 'node:worker_threads';
import { packagePath } from '../../../package.js';
import { TIME_LIMITS } from '../constants.js';
import type { Progress } from '../contract.js';
import { Heartbeat, START } from './heartbeat.js';
import type { Match, PlayedMatch, Stop } from './play.js';
import { lapTimer, Timekeeper, type TimeLimits } from './timekeeper.js';
import type { WorkerData } from './worker.js';

const WORKER = packagePath('dist', 'src', 'beans', 'engine', 'match', 'worker.js');
const SAMPLE_MS = 20;
/** After a longer gap in the watch, nobody knows whose time it was. */
const LONGEST_SAMPLE_MS = 200;
/** Ample, so that a program meets the interpreter's limit, which is the same everywhere, before the thread's. */
const THREAD_STACK_MB = 64;

/** Plays a match in a worker, and again after each wall-clock stop. Progress never goes back. */
export async function supervise(
  match: Match,
  onProgress?: Progress,
  limits: TimeLimits = TIME_LIMITS,
): Promise<PlayedMatch & { readonly stopped: boolean }> {
  const stops: Stop[] = [];
  const timekeeper = new Timekeeper(limits);
  let reached = 0;
  const onTurn = (turn: number): void => {
    if (turn <= reached) return;
    reached = turn;
    onProgress?.(turn / match.turns);
  };
  for (;;) {
    const ending = await runOnce(match, stops, timekeeper, onTurn);
    if ('peoples' in ending) return { ...ending, stopped: stops.length > 0 };
    stops.push(ending);
  }
}

async function runOnce(
  match: Match,
  stops: readonly Stop[],
  timekeeper: Timekeeper,
  onTurn: (turn: number) => void,
): Promise<PlayedMatch | Stop> {
  const heartbeat = new Heartbeat();
  heartbeat.beat(START);
  const workerData: WorkerData = { match, stops, heartbeat: heartbeat.buffer };
  const worker = new Worker(WORKER, {
    workerData,
    env: {},
    execArgv: [],
    resourceLimits: { stackSizeMb: THREAD_STACK_MB },
  });
  // The turns before the last stop repeat the last run, where they were timed already.
  const firstNewTurn = stops.at(-1)?.turn ?? START;
  const lap = lapTimer();
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise<PlayedMatch | Stop>((resolve, reject) => {
      worker.once('message', resolve);
      worker.on('error', reject);
      worker.once('exit', (code) => reject(new Error(`The match's worker ended early, with code ${code}`)));
      watch = setInterval(() => {
        const { turn, people } = heartbeat.read();
        const elapsed = Math.min(lap(), LONGEST_SAMPLE_MS);
        const timed = people !== undefined && turn >= firstNewTurn && !stops.some((stop) => stop.people === people);
        if (timed && !timekeeper.charge(people, turn, elapsed)) resolve({ people, turn });
        onTurn(turn);
      }, SAMPLE_MS);
    });
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}
