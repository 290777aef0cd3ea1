import { availableParallelism } from 'node:os';
import type { Log } from '../log.js';
import { Pool } from './pool.js';
import { type GameFiles, type Jobs, SHARED_TASKS, type Tasks } from './types.js';

export const MAX_WAITING_CONTESTS = 100;
/** Enough for all the players of a tournament's round. */
const MAX_WAITING_REVIEWS = 64;

/** Each task has a runner of its own, so that a long Beans match never holds up a computer's move, a replay or a trial. */
export async function createJobs(queueUrl: string | undefined, log: Log, gameFiles?: GameFiles): Promise<Jobs> {
  const cores = availableParallelism();
  const runners: Record<keyof Tasks, Jobs> = {
    think: new Pool({ processes: Math.max(1, cores - 1), maxWaiting: 1000, gameFiles }),
    trial: new Pool({ processes: 1, maxWaiting: 8 }),
    replay: new Pool({ processes: 1, maxWaiting: 8, gameFiles }),
    review: new Pool({ processes: Math.max(1, cores >> 1), maxWaiting: MAX_WAITING_REVIEWS, gameFiles }),
    contest: new Pool({ processes: Math.max(1, cores >> 1), maxWaiting: MAX_WAITING_CONTESTS }),
    pairing: new Pool({ processes: cores, maxWaiting: 1000, background: true }),
  };
  if (queueUrl !== undefined) {
    const { SharedJobs } = await import('./shared.js');
    for (const name of SHARED_TASKS) runners[name] = new SharedJobs(name, queueUrl, runners[name], log);
  }
  return {
    run: (name, input, options) => runners[name].run(name, input, options),
    async close(): Promise<void> {
      await Promise.all(Object.values(runners).map((runner) => runner.close()));
    },
  };
}
