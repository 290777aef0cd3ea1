import { accept, type Result, refuse } from '../../result.js';
import type { Place } from '../channel/record.js';
import type { Manager } from '../manager.js';
import type { Refusal } from '../refusal.js';
import { findSeat } from '../step.js';
import { MATCHES, type Match } from './record.js';
import { seatOf } from './seats.js';
import { type MatchView, matchView, type SeatView, seatView } from './view.js';

export async function findMatch({ store }: Manager, guildId: string, id?: string): Promise<Match | undefined> {
  return id === undefined ? undefined : store.get(MATCHES, [guildId, id]);
}

export async function findSeatView(manager: Manager, place: Place, userId: string): Promise<Result<SeatView, Refusal>> {
  const player = findSeat(await manager.read(place), userId);
  return player.ok ? accept(seatView(manager.games, player.value.match, player.value.seat)) : player;
}

/** The channel's current or last match: as the public sees it, or as `userId` does if they play in it. */
export async function findView(manager: Manager, place: Place, userId?: string): Promise<Result<MatchView, Refusal>> {
  const { match, channel } = await manager.read(place);
  const shown = match ?? (await findMatch(manager, place.guildId, channel.lastMatchId));
  if (!shown) return refuse({ why: 'no-game' });
  const seat = userId === undefined ? undefined : seatOf(shown, userId);
  return accept(matchView(manager.games, shown, seat ?? 'spectator'));
}
