import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { cpuMilliseconds } from '../statistics.js';

// Loaded into a measured process with --import. It does nothing until asked.

export interface Memory {
  /** All that the process holds, as the system sees it, before any forced collection. */
  readonly residentMb: number;
  /** JavaScript objects and buffers that survive a collection. */
  readonly liveMb: number;
}

function memory(): Memory {
  const residentMb = process.memoryUsage.rss() / 1e6;
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // Buffers are only counted as freed by the second.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return { residentMb, liveMb: (heapUsed + arrayBuffers) / 1e6 };
}

if (process.send) {
  process.on('message', (question) => {
    if (question === 'cpu') process.send?.(cpuMilliseconds());
    if (question === 'memory') process.send?.(memory());
  });
  process.on('disconnect', () => process.exit(1));
}
