import { type Id, INDEXES, makeKey } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { CHANNELS, idOfPlace } from '../channel/record.js';
import { SERVERS } from '../channel/settings.js';
import type { Manager } from '../manager.js';
import { isPrivate, MATCHES, type Match } from '../match/record.js';
import { OUTBOXES } from '../outbox/outbox.js';
import { HOUR } from '../time.js';
import { isUnfinished, TOURNAMENTS } from '../tournament/record.js';
import { ENDED } from './history-index.js';
import { REVIEWS } from './review.js';

/** The ids of the matches about which these servers have something to post. A result may wait in another channel. */
export async function unpostedMatches(store: Store, guildIds: Iterable<string>): Promise<Set<string>> {
  const ids = new Set<string>();
  for (const guildId of guildIds) {
    for await (const { data } of store.list(OUTBOXES, [guildId]))
      for (const { event } of data) if (event.about === 'match') ids.add(event.match.id);
  }
  return ids;
}

/** Removes the match of an entry of `ENDED` with all that leads to it, unless it is still needed. Says whether it did. */
export async function removeMatch(manager: Manager, entry: Id): Promise<boolean> {
  const { store } = manager;
  const id = entry.slice(1);
  const found = await store.get(MATCHES, id);
  if (!found?.ending) {
    await store.transact((transaction) => transaction.reindex(MATCHES, id, makeKey(INDEXES, [...ENDED, ...entry])));
    return false;
  }
  if (await isNeeded(store, found)) return false;

  const deleteReviews = async (transaction: Transaction): Promise<void> => {
    for await (const review of store.list(REVIEWS, id)) transaction.delete(REVIEWS, review.id);
  };
  const removed = await manager.transactIn(found.place, async (transaction) => {
    if (!(await transaction.get(MATCHES, id))) return false;
    transaction.delete(MATCHES, id);
    await deleteReviews(transaction);
    await ifReadable(forgetInChannel(transaction, found), undefined);
    return true;
  });
  // A review may have been saved between the listing and the commit.
  if (removed) await store.transact(deleteReviews);
  return removed;
}

async function isNeeded(store: Store, { place: { guildId }, tournament, movedAt }: Match): Promise<boolean> {
  const [server, held] = await Promise.all([
    ifReadable(store.get(SERVERS, [guildId]), undefined),
    tournament && store.get(TOURNAMENTS, [guildId, tournament.id]),
  ]);
  // Such a match is all that tells `deleteServer` that a server which the first release marked as removed is in use.
  const provesUse = server?.removedAt !== undefined && movedAt > server.removedAt + HOUR;
  return provesUse || (held !== undefined && isUnfinished(held));
}

/** A thread or a private place that was there for the match alone goes with it, since there is one for each match or member. */
async function forgetInChannel(transaction: Transaction, match: Match): Promise<void> {
  const id = idOfPlace(match.place);
  const channel = await transaction.get(CHANNELS, id);
  if (channel?.lastMatchId !== match.id) return;
  const { matchId, lobbyId, otherLobbyIds = [], tournamentId, shown } = channel;
  const isOwn = isPrivate(match) || match.threadId === match.place.channelId;
  const inUse = [matchId, lobbyId, tournamentId, ...otherLobbyIds, await transaction.get(OUTBOXES, id)].some(Boolean);
  const kept = { ...channel, lastMatchId: undefined, shown: shown?.matchId === match.id ? undefined : shown };
  if (isOwn && !inUse) transaction.delete(CHANNELS, id);
  else transaction.put(CHANNELS, id, kept);
}
