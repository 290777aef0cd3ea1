import type { Viewer } from '../../sdk/contract.js';
import type { Id } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { type Ending, MATCHES, type Match } from '../match/record.js';
import { seatOf } from '../match/seats.js';
import { channelIndex, decidingChannel, indexesReadBy, type Subject, timeKey } from './history-index.js';

const PAGE_SIZE = 10;
const KEYS_A_READ = 200;

export interface Reader {
  readonly id: string;
  /** Whether that channel is no private place, and they can read back through it. */
  readonly mayWatch?: ((channelId: string) => boolean) | undefined;
}

export type FinishedMatch = Match & { readonly ending: Ending };

/** A finished match, and the side that its reader may see. */
export interface PastMatch {
  readonly match: FinishedMatch;
  readonly viewer: Viewer;
}

/** A place in a history, which stays good when matches are added or deleted. */
export interface Cursor {
  readonly side: 'before' | 'after';
  /** As `timeKey` gives it. */
  readonly time: string;
  readonly matchId: string;
}

export interface HistoryPage {
  /** Newest first. */
  readonly matches: readonly FinishedMatch[];
  readonly newer?: Cursor | undefined;
  readonly older?: Cursor | undefined;
}

export function isFinished(match: Match | undefined): match is FinishedMatch {
  return match?.ending !== undefined;
}

/** The one rule on who sees a past match. One that is hidden cannot be told from one that does not exist. */
export async function findPast(
  store: Store,
  guildId: string,
  matchId: string,
  reader: Reader,
): Promise<PastMatch | undefined> {
  const match = /^[\w-]{1,40}$/.test(matchId) ? await store.get(MATCHES, [guildId, matchId]) : undefined;
  if (!isFinished(match)) return undefined;
  const viewer = seatOf(match, reader.id) ?? 'spectator';
  const channelId = decidingChannel(match);
  const isWatchable = channelId ? reader.mayWatch?.(channelId) : match.watchable;
  return viewer !== 'spectator' || isWatchable ? { match, viewer } : undefined;
}

export function endedBefore(time: number): Cursor {
  return { side: 'before', time: timeKey(time), matchId: '' };
}

/** The entries next to a cursor, of the matches that the reader sees through their channel. */
async function seenByChannel(
  store: Store,
  subject: Subject,
  { id, mayWatch }: Reader,
  cursor: Cursor | undefined,
  count: number,
): Promise<Id[]> {
  if (!mayWatch || id === subject.userId) return [];
  const seen: Id[] = [];
  let from: Id | undefined = cursor && [cursor.time, subject.guildId, cursor.matchId];
  do {
    const entries: Id[] = await store.indexedBeside(channelIndex(subject), cursor?.side ?? 'before', from, KEYS_A_READ);
    seen.push(...entries.filter(([, , matchId, channelId = '']) => matchId !== cursor?.matchId && mayWatch(channelId)));
    from = entries[KEYS_A_READ - 1];
  } while (from && seen.length < count);
  return seen.slice(0, count).map((entry) => entry.slice(0, 3));
}

/** The newest matches, or those next to a cursor. It reads no record that it does not show. */
export async function historyPage(
  store: Store,
  subject: Subject,
  reader: Reader,
  cursor?: Cursor,
  size = PAGE_SIZE,
): Promise<HistoryPage> {
  const { guildId, userId } = subject;
  const side = cursor?.side ?? 'before';
  const from = cursor && [cursor.time, guildId, cursor.matchId];
  const lists = await Promise.all([
    ...indexesReadBy(subject, reader.id).map((index) => store.indexedBeside(index, side, from, size + 1)),
    seenByChannel(store, subject, reader, cursor, size + 1),
  ]);
  // An opponent may find a match both ways.
  const distinct = new Map(lists.flat().map((entry) => [entry.join('/'), entry]));
  const newestFirst = [...distinct.values()].sort((one, other) => (one.join('/') < other.join('/') ? 1 : -1));
  const hasMore = newestFirst.length > size;
  // Paging up always ends on the first page, whatever has been played since.
  if (side === 'after' && !hasMore) return historyPage(store, subject, reader, undefined, size);

  const entries = (side === 'after' ? newestFirst.slice(-size) : newestFirst.slice(0, size)).map(
    ([time = '', , matchId = '']) => ({ time, matchId }),
  );
  const found = await Promise.all(
    entries.map(({ matchId }) => ifReadable(findPast(store, guildId, matchId, reader), undefined)),
  );
  const [first = cursor, last] = [entries[0], entries.at(-1)];
  return {
    // An erasure may have come between the two reads.
    matches: found.flatMap((past) => (past && seatOf(past.match, userId) !== undefined ? [past.match] : [])),
    newer: cursor && first && { ...first, side: 'after' },
    older: last && (hasMore || side === 'after') ? { ...last, side: 'before' } : undefined,
  };
}
