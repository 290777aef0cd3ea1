import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Log } from '../../log.js';
import type { Collection, Id } from '../../store/record.js';
import { ifReadable } from '../../store/transaction.js';
import type { Manager } from '../manager.js';
import { type Lease, lease } from '../scheduler/lease.js';
import type { Duty } from '../scheduler/scheduler.js';
import { DAY, HOUR } from '../time.js';
import { ENDED, timeKey } from './history-index.js';
import { removeMatch, unpostedMatches } from './retention-match.js';

const BATCH = 25;
const PAUSE_MS = 100;

/** When old matches are next looked for. Its lease gives each pass to one process. There is none without `KEEP_DAYS`. */
export const RETENTION: Collection<Lease & { id: string }> = {
  name: 'retention',
  format: 1,
  schema: lease.extend({ id: z.string() }),
  wakeAt: ({ dueAt }) => dueAt,
};
const NAME = 'matches';

function planPass({ store }: Manager, dueAt: number): Promise<unknown> {
  return store.update(RETENTION, [NAME], () => ({ id: NAME, dueAt, failures: 0 }));
}

/** At a start, once the matches of an earlier release are in their profiles: makes a pass due, or calls them all off. */
export async function planRetention(manager: Manager, keepDays: number | undefined): Promise<void> {
  if (keepDays === undefined) await manager.store.delete(RETENTION, [NAME]);
  else await planPass(manager, manager.now());
}

export function retentionDuties(manager: Manager, keepDays: number | undefined, log: Log): Duty[] {
  if (keepDays === undefined) return [];
  const attend = async (_: Id, __: number, stop: AbortSignal): Promise<void> => {
    const removed = await removeOldMatches(manager, keepDays, stop);
    if (removed > 0) log.info({ removed, keepDays }, 'Old finished matches were removed');
    if (!stop.aborted) await planPass(manager, manager.now() + HOUR);
  };
  return [{ collection: RETENTION, long: true, attend }];
}

/**
 * Goes through the matches that ended over `keepDays` ago, oldest first, and gives how many it removed. It reads no
 * other match. It can be cut at any point, or run twice at once. A day is the least, so today's daily is never met.
 */
export async function removeOldMatches(manager: Manager, keepDays: number, stop?: AbortSignal): Promise<number> {
  const { store } = manager;
  const limit = timeKey(manager.now() - keepDays * DAY);
  let removed = 0;
  for (let after: Id | undefined; ; await sleep(PAUSE_MS)) {
    const old = (await store.indexedBeside(ENDED, 'after', after, BATCH)).filter(([time = '']) => time < limit);
    const unposted = await unpostedMatches(store, new Set(old.map(([, guildId = '']) => guildId)));
    // One at a time, so that a move never waits behind more than one removal.
    for (const entry of old) {
      if (stop?.aborted) return removed;
      if (!unposted.has(entry[2] ?? '') && (await ifReadable(removeMatch(manager, entry), false))) removed++;
    }
    if (old.length < BATCH) return removed;
    after = old.at(-1);
  }
}
