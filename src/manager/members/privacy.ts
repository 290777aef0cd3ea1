import { winnerOf } from '../../sdk/seats.js';
import type { Collection, Id } from '../../store/record.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { CHANNELS, idOfPlace, type Place } from '../channel/record.js';
import type { Games } from '../games.js';
import { LOBBIES, type Lobby } from '../lobby/record.js';
import type { Manager, Saved } from '../manager.js';
import { resign } from '../match/endings.js';
import { MATCHES, type Match, playing } from '../match/record.js';
import { remainingSeats, seatOf } from '../match/seats.js';
import { rulesCanRead } from '../match/view.js';
import { idsOf, NOBODY } from './players.js';

type Entry = { readonly kind: string; readonly id: string } & Record<string, unknown>;

/** Everything held on a person, as plain data. Programs read it, so its kinds and fields do not follow the store's. */
export async function personalData({ store, games }: Manager, userId: string): Promise<object[]> {
  const records: Entry[] = [];
  const inChannel = ({ place }: Match | Lobby): Entry => ({ kind: 'table', id: idOfPlace(place).join('/') });
  for await (const { collection, id } of store.linkedTo(userId)) {
    const data = await ifReadable(store.get(collection, id), undefined);
    if (data === undefined || collection === CHANNELS) continue;
    if (collection === MATCHES) {
      const match = data as Match;
      const heading = match.ending ? { kind: 'archive', id: id.join('/') } : inChannel(match);
      records.push({ ...heading, match: matchData(games, match, userId) });
    } else if (collection === LOBBIES) {
      // A challenge's options may hold a hand.
      records.push({ ...inChannel(data as Lobby), challenge: { ...(data as Lobby), options: undefined } });
    } else records.push({ kind: collection.name, id: id.join('/'), data: collection.disclosed?.(data) ?? data });
  }
  return records.sort((one, other) => one.kind.localeCompare(other.kind) || one.id.localeCompare(other.id));
}

/** Their own view and moves only. */
function matchData(games: Games, match: Match, userId: string): object {
  const { game, players, pace, startedAt, movedAt, ranks, state, moves } = match;
  const seat = seatOf(match, userId);
  const view = rulesCanRead(games, match) ? games.of(match).rules.view(state, seat ?? 'spectator') : undefined;
  const own = moves.filter(([mover]) => mover === seat);
  const ending = ranks && { winner: winnerOf({ ranks }), ...match.ending };
  const [yourMoves, yourMoveTimes] = [own.map(([, move]) => move), own.map(([, , at]) => at)];
  return { game, players, seat, pace, startedAt, movedAt, ranks, ending, view, yourMoves, yourMoveTimes };
}

/** Resigns the person's matches and removes them from the store. `announce` tells each channel before the next step. */
export async function erasePerson(
  manager: Manager,
  userId: string,
  announce: (saved: Saved) => Promise<unknown>,
): Promise<void> {
  for await (const place of placesOf(manager, userId)) {
    const resigned = await ifReadable(manager.act(place, resign(userId)), undefined);
    if (resigned?.ok) await announce(resigned.value);
  }
  for await (const { collection, id } of manager.store.linkedTo(userId)) {
    const erased = manager.store.transact((transaction) => eraseFrom(transaction, collection, id, userId));
    await ifReadable(erased, undefined);
  }
}

async function* placesOf({ store, games }: Manager, userId: string): AsyncGenerator<Place> {
  for await (const { id } of store.linkedTo(userId, [LOBBIES.name])) {
    const lobby = await ifReadable(store.get(LOBBIES, id), undefined);
    if (lobby) yield lobby.place;
  }
  for await (const id of store.indexed(playing(userId))) {
    const match = await ifReadable(store.get(MATCHES, id), undefined);
    if (match && rulesCanRead(games, match)) yield match.place;
  }
}

async function eraseFrom(
  transaction: Transaction,
  collection: Collection<unknown>,
  id: Id,
  userId: string,
): Promise<void> {
  // A lobby that is still there, or a match that they still play in, is one that they have only just begun.
  if (collection === LOBBIES) return;
  const match = collection === MATCHES ? await transaction.get(MATCHES, id) : undefined;
  // A daily attempt goes with its private place.
  if (!match || match.day !== undefined) return transaction.delete(collection, id);
  if (!match.ending && remainingSeats(match).some((seat) => match.players[seat]?.id === userId)) return;
  match.players = match.players.map((player) => (player.id === userId ? NOBODY : player));
  if (idsOf(match.players).length > 0) transaction.put(MATCHES, id, match);
  else transaction.delete(MATCHES, id);
}
