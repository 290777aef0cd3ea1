import { z } from 'zod';
import type { Scene } from '../../sdk/contract.js';
import { publicViewer, type Seat, type Viewer } from '../../sdk/contract.js';
import type { Games } from '../games.js';
import { absentSeat, deadlineOf, excusedSeats } from './clocks.js';
import { gameData, type Match, matchFields } from './record.js';
import { seat } from './seats.js';

const publicFields = matchFields.pick({
  id: true,
  game: true,
  rulesVersion: true,
  revision: true,
  pace: true,
  language: true,
  players: true,
  left: true,
  votes: true,
  day: true,
  practice: true,
  hints: true,
  tournament: true,
  ranks: true,
  ending: true,
});

/** A match as one viewer may know it: no state, no seed, no moves. */
export const matchViewFields = publicFields.extend({
  /** The game's own. */
  view: gameData,
  waiting: z.array(seat),
  paused: z.boolean(),
  deadline: z.number().optional(),
  away: z.array(absentSeat).optional(),
});
export type MatchView = z.infer<typeof matchViewFields>;

export interface SeatView extends MatchView {
  readonly seat: Seat;
  /** It has had a turn, and not taken it back. */
  readonly hasPlayed: boolean;
  /** Another seat's turn that has come after this one's own last move. */
  readonly news?: News | undefined;
}

export interface News {
  /** When this seat last moved, or else when the match began. */
  readonly since: number;
  readonly last: NonNullable<Scene['last']>;
  /** The public's. */
  readonly view: unknown;
}

/** Of a match whose game is not loaded, it has the host's part alone. */
export function matchView(games: Games, match: Match, viewer: Viewer): MatchView {
  if (!games.has(match.game)) return { ...publicFields.parse(match), view: {}, waiting: [], paused: false };
  const { ending, state } = match;
  const { rules } = games.of(match);
  const seen = viewer === 'spectator' ? publicViewer(rules, state) : viewer;
  return {
    ...publicFields.parse(match),
    view: ending && rules.finalView ? rules.finalView(state, seen) : rules.view(state, seen),
    waiting: ending ? [] : [...rules.waitingOn(state)],
    paused: match.pausedAt !== undefined,
    deadline: deadlineOf(match),
    away: match.away && excusedSeats(match),
  };
}

export function seatView(games: Games, match: Match, seat: Seat): SeatView {
  return {
    ...matchView(games, match, seat),
    seat,
    hasPlayed: (match.turns[seat] ?? 0) > 0,
    news: newsFor(games, match, seat),
  };
}

/** Or else when the match began. */
export function lastMoveTime({ moves, startedAt }: Match, seat: Seat): number {
  return moves.findLast(([mover]) => mover === seat)?.[2] ?? startedAt;
}

function newsFor(games: Games, match: Match, seat: Seat): News | undefined {
  const { lastTurn: last, state } = match;
  if (!last || last.seat === seat || !games.has(match.game)) return undefined;
  const { rules } = games.of(match);
  return { since: lastMoveTime(match, seat), last, view: rules.view(state, publicViewer(rules, state)) };
}

/** The store cannot judge a game's own data. Whatever spans matches asks first, so that one bad record stops no other. */
export function rulesCanRead(games: Games, match: Match): boolean {
  try {
    for (const viewer of match.players.keys()) matchView(games, match, viewer);
    return true;
  } catch {
    return false;
  }
}
