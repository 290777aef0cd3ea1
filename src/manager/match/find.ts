import { accept, type Result, refuse } from '../../result.js';
import { publicViewer, type Viewer } from '../../sdk/contract.js';
import { replay } from '../../sdk/replay.js';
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

/** The current or last match of a member's private place. */
export async function findOwnView(manager: Manager, place: Place, userId: string): Promise<SeatView | undefined> {
  const shown = await findLatest(manager, place);
  return shown && seatView(manager.games, shown, seatOf(shown, userId) ?? 0);
}

export async function findLatest(manager: Manager, place: Place): Promise<Match | undefined> {
  const { match, channel } = await manager.read(place);
  return match ?? findMatch(manager, place.guildId, channel.lastMatchId);
}

/** The channel's current or last match: as the public sees it, or as `userId` does if they play in it. */
export async function findView(manager: Manager, place: Place, userId?: string): Promise<Result<MatchView, Refusal>> {
  const shown = await findLatest(manager, place);
  if (!shown) return refuse({ why: 'no-game' });
  const seat = userId === undefined ? undefined : seatOf(shown, userId);
  return accept(matchView(manager.games, shown, seat ?? 'spectator'));
}

export interface Film {
  readonly last: MatchView;
  /** What the viewer saw at the start and after each move that changed it. */
  readonly views: readonly unknown[];
}

export function filmOf({ games }: Manager, match: Match, viewer: Viewer): Film {
  const { rules } = games.of(match);
  const views = [...replay(rules, { ...match, seats: match.players.length })].map((state) =>
    JSON.stringify(rules.view(state, viewer === 'spectator' ? publicViewer(rules, state) : viewer)),
  );
  const last = matchView(games, match, viewer);
  const changing = views.slice(0, -1).filter((view, index) => view !== views[index - 1]);
  return { last, views: [...changing.map((view): unknown => JSON.parse(view)), last.view] };
}
