import { accept } from '../result.js';
import { ANNOUNCE_LEASE_MS } from './manager.js';
import type { Notice, Table } from './records.js';
import type { Step } from './sitting.js';

export function announced(noticeIds: readonly string[]): Step<undefined> {
  return async ({ table }) => {
    table.outbox = table.outbox.filter(({ id }) => !noticeIds.includes(id));
    return accept(undefined);
  };
}

/** Takes over the notices that were due by `time`, so that no other process announces them meanwhile. */
export function takeOverdue(time: number): Step<readonly Notice[]> {
  return async ({ table, now }) => {
    const overdue = table.outbox.filter(({ dueAt }) => dueAt <= time);
    for (const notice of overdue) notice.dueAt = now + ANNOUNCE_LEASE_MS;
    return accept(overdue);
  };
}

/** Whether the table has moved on, so that showing this news as the present would mislead. */
export function isOutdated({ news }: Notice, { challenge, match }: Table): boolean {
  if (news.about === 'challenge') return news.event === 'posted' && challenge?.id !== news.challenge.id;
  const { id, turn, ending } = news.snapshot;
  return !ending && (match?.id !== id || match.moves.length > turn);
}
