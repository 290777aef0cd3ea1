import { parentPort, workerData } from 'node:worker_threads';
import { freezeClock } from '../sandbox/machine.js';
import { Heartbeat } from './heartbeat.js';
import { type Match, play, type Stop } from './play.js';

export interface WorkerData {
  readonly match: Match;
  readonly stops: readonly Stop[];
  readonly heartbeat: SharedArrayBuffer;
}

const { match, stops, heartbeat } = workerData as WorkerData;
freezeClock();
parentPort?.postMessage(await play(match, stops, new Heartbeat(heartbeat)));
