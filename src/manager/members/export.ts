import { winnerOf } from '../../sdk/seats.js';
import { ifReadable } from '../../store/transaction.js';
import { CHANNELS, idOfPlace } from '../channel/record.js';
import type { Games } from '../games.js';
import { LOBBIES, type Lobby } from '../lobby/record.js';
import type { Manager } from '../manager.js';
import { MATCHES, type Match } from '../match/record.js';
import { seatOf } from '../match/seats.js';
import { rulesCanRead } from '../match/view.js';
import type { Tournament } from '../tournament/record.js';
import { TOURNAMENTS } from '../tournament/record.js';

export type Entry = { readonly kind: string; readonly id: string } & Record<string, unknown>;

/** Everything held on a person, as plain data. Programs read it, so its kinds and fields do not follow the store's. */
export async function* personalData({ store, games }: Manager, userId: string): AsyncGenerator<Entry> {
  const inChannel = ({ place }: Match | Lobby): Entry => ({ kind: 'table', id: idOfPlace(place).join('/') });
  for await (const { collection, id } of store.linkedTo(userId)) {
    const data = await ifReadable(store.get(collection, id), undefined);
    if (data === undefined || collection === CHANNELS) continue;
    if (collection === MATCHES) {
      const match = data as Match;
      const heading = match.ending ? { kind: 'archive', id: id.join('/') } : inChannel(match);
      yield { ...heading, match: matchData(games, match, userId) };
    } else if (collection === LOBBIES) {
      // A challenge's options may hold a hand.
      yield { ...inChannel(data as Lobby), challenge: { ...(data as Lobby), options: undefined } };
    } else if (collection === TOURNAMENTS) {
      yield { kind: 'tournament', id: id.join('/'), tournament: entryData(data as Tournament, userId) };
    } else yield { kind: collection.name, id: id.join('/'), data: collection.disclosed?.(data) ?? data };
  }
}

/** Their own view and moves only. */
function matchData(games: Games, match: Match, userId: string): object {
  const { game, players, pace, startedAt, movedAt, ranks, state, moves } = match;
  const seat = seatOf(match, userId);
  const readable = games.has(game) && rulesCanRead(games, match);
  const view = readable ? games.of(match).rules.view(state, seat ?? 'spectator') : undefined;
  const own = moves.filter(([mover]) => mover === seat);
  const ending = ranks && { winner: winnerOf({ ranks }), ...match.ending };
  const [yourMoves, yourMoveTimes] = [own.map(([, move]) => move), own.map(([, , at]) => at)];
  return { game, players, seat, pace, startedAt, movedAt, ranks, ending, view, yourMoves, yourMoveTimes };
}

function entryData({ game, name, format, stage, entrants, pairings, contest }: Tournament, userId: string): object {
  const seed = entrants.findIndex(({ player }) => player.id === userId);
  const own = pairings.filter(({ first, second }) => first === seed || second === seed);
  const collector = contest?.collector?.id === userId ? contest.collector : undefined;
  return { game, name, format, stage, seed, ...entrants[seed], pairings: own, collector };
}
