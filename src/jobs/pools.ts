import { availableParallelism } from 'node:os';
import type { Config } from '../config.js';
import type { Log } from '../log.js';
import { Pool } from './pool.js';
import type { Jobs, QueueName } from './types.js';

/** Kept apart, so that a long match never holds up a computer's move, a replay or a trial. */
export type Pools = Readonly<Record<'thoughts' | 'trials' | 'replays' | 'matches', Jobs>>;

export async function createPools(store: Config['store'], maxMatches: number, log: Log): Promise<Pools> {
  const cores = availableParallelism();
  const pools = {
    thoughts: new Pool({ threads: Math.max(1, cores - 1), maxWaiting: 1000 }),
    trials: new Pool({ threads: 1, maxWaiting: 8 }),
    replays: new Pool({ threads: 1, maxWaiting: 8 }),
    matches: new Pool({ threads: Math.max(1, cores >> 1), maxWaiting: maxMatches }),
  };
  if (store.kind !== 'redis') return pools;
  const { SharedJobs } = await import('./queue.js');
  const shared = (name: QueueName): Jobs => new SharedJobs(name, store.url, pools[name], log);
  return { ...pools, replays: shared('replays'), matches: shared('matches') };
}
