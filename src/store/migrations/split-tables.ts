import type { Collection, Id } from '../record.js';
import type { Store } from '../store.js';
import { ifReadable, type Transaction } from '../transaction.js';
import { markUncounted } from './profiles.js';
import { ARCHIVE, type OldMatch, type OldNews, type OldSeated, type OldTable, TABLES } from './retired.js';

/** What a table said of all that it held. */
interface Setting {
  readonly place: { readonly guildId: string; readonly channelId: string };
  readonly language: unknown;
}

/** By name, since the store knows no layer above it. */
function collection(store: Store, name: string): Collection<unknown> {
  const found = store.collectionNamed(name);
  if (!found) throw new Error(`The store has no collection called ${name}`);
  return found;
}

/** A `table` becomes a channel's record, with a match, a lobby and an outbox where it held them. */
export async function splitTable(store: Store, transaction: Transaction, id: Id): Promise<void> {
  const table = await transaction.get(TABLES, id);
  if (!table) return;
  const { match, challenge, outbox, lastMatchId } = table;
  const [guildId = '', oldChannelId = ''] = id;
  // The old release was run again after an upgrade. Its match is kept as one whose channel is gone, for /games to offer.
  const clash = (await transaction.get(collection(store, 'channel'), id)) !== undefined;
  const channelId = clash ? `displaced-${match?.id ?? challenge?.id ?? oldChannelId}` : oldChannelId;
  const setting = { place: { guildId, channelId }, language: table.language };
  const put = (name: string, key: string, data: unknown): void =>
    transaction.put(collection(store, name), [guildId, key], data);

  transaction.delete(TABLES, id);
  put('channel', channelId, {
    ...table,
    access: clash ? 'gone' : table.reach,
    lobbyId: challenge?.id,
    matchId: match?.id,
    boardId: match?.messageId,
  });
  if (match) put('match', match.id, newMatch(match, setting));
  if (challenge) put('lobby', challenge.id, { ...challenge, ...setting });
  if (outbox.length > 0) put('outbox', channelId, newOutbox(outbox, setting));
  // Only the last match of a channel can be traced to it.
  if (lastMatchId) await ifReadable(moveArchived(store, transaction, [guildId, lastMatchId], setting), undefined);
}

export async function moveArchived(store: Store, transaction: Transaction, id: Id, setting?: Setting): Promise<void> {
  const match = await transaction.get(ARCHIVE, id);
  if (!match) return;
  transaction.put(
    collection(store, 'match'),
    id,
    newMatch(match, setting ?? { place: { guildId: id[0] ?? '', channelId: '' }, language: 'en' }),
  );
  markUncounted(store, transaction, id[0] ?? '', match);
  transaction.delete(ARCHIVE, id);
}

/** The revision is the count of moves, which is what the offers already posted carry. */
function newMatch(match: OldMatch, setting: Setting): object {
  const { moves, players, thinkAt, drawOffer, pauseOffer, ending } = match;
  const voters = (seat: number | undefined): number[] => (seat === undefined || ending ? [] : [seat]);
  return {
    ...withRanks(match),
    ...setting,
    revision: moves.length,
    staleBefore: players.map((_, seat) => moves.findLastIndex(([mover]) => mover === seat) + 1),
    votes: { draw: voters(drawOffer), pause: voters(pauseOffer) },
    computerLease: thinkAt === undefined ? undefined : { dueAt: thinkAt, failures: 0 },
  };
}

function withRanks(match: OldSeated): object {
  const { players, ending } = match;
  const seats = [...players.keys()];
  if (!ending) return { ...match, rulesVersion: 1, left: [] };
  const { winner, reason } = ending;
  const losers = seats.filter((seat) => winner !== 'draw' && seat !== winner);
  const ranks =
    reason === 'closed' || reason === 'abandoned' ? [] : seats.map((seat) => (losers.includes(seat) ? 2 : 1));
  return { ...match, rulesVersion: 1, ranks, left: reason === 'resigned' || reason === 'claimed' ? [losers] : [] };
}

function newOutbox(outbox: OldTable['outbox'], setting: Setting): object[] {
  return outbox.map(({ id, dueAt, tries, news }) => ({ id, dueAt, failures: tries, event: newEvent(news, setting) }));
}

function newEvent(news: OldNews, setting: Setting): object {
  if (news.about === 'challenge') return { about: 'lobby', kind: news.event, lobby: { ...news.challenge, ...setting } };
  const { event: kind, by, edit, snapshot } = news;
  const voters = (offer: string): unknown[] => (kind === `${offer}-offered` ? [by] : []);
  const votes = { draw: voters('draw'), pause: voters('pause') };
  const late = by === undefined ? snapshot.waiting : [by];
  return {
    ...{ about: 'match', kind, by, edit },
    seats: kind === 'overdue' ? late : undefined,
    boardId: snapshot.messageId,
    match: { ...withRanks(snapshot), revision: snapshot.turn, language: setting.language, votes },
  };
}
