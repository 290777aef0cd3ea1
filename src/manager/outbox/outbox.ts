import { accept } from '../../result.js';
import type { News, Notice, Table } from '../match/record.js';
import type { Sitting, Step } from '../step.js';
import { HOUR } from '../time.js';

/** How long whoever saved a notice has to announce it before it counts as lost in a crash. */
export const ANNOUNCE_LEASE_MS = 30_000;

export function backOff(tries: number): number {
  return Math.min(ANNOUNCE_LEASE_MS * 2 ** tries, HOUR);
}

/** Whether this news comes with the board. */
export function showsBoard({ event }: News): boolean {
  return ['started', 'moved', 'ended', 'resumed', 'relocated'].includes(event);
}

export interface Shown {
  readonly notice: Notice;
  readonly messageId: string | undefined;
}

export function announced(shown: readonly Shown[]): Step<undefined> {
  return async ({ table }) => {
    for (const { notice, messageId } of shown) {
      const { news } = notice;
      table.outbox = table.outbox.filter(({ id }) => id !== notice.id);
      if (messageId === undefined || isOutdated(notice, table)) continue;
      if (news.event === 'posted' && table.challenge) table.challenge.messageId = messageId;
      if (news.about === 'match' && showsBoard(news) && table.match?.id === news.snapshot.id)
        table.match.messageId = messageId;
    }
    return accept(undefined);
  };
}

/** Takes over the notices that were due by `time`. Each try gets a longer lease, which is also the back-off. */
export function takeOverdue({ table, now, notices }: Sitting, time: number): void {
  for (const notice of table.outbox.filter(({ dueAt }) => dueAt <= time)) {
    notice.dueAt = now + backOff(notice.tries++);
    notices.push(notice);
  }
}

/** Whether the table has moved on, so that showing this news as the present would mislead. */
export function isOutdated({ news }: Notice, { challenge, match }: Table): boolean {
  if (news.about === 'challenge') return news.event === 'posted' && challenge?.id !== news.challenge.id;
  const { id, turn, paused, ending } = news.snapshot;
  return !ending && (match?.id !== id || match.moves.length > turn || (paused && match.pausedAt === undefined));
}
