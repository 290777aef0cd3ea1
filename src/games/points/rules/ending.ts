import { GOAL, pointsOf } from './cards.js';
import { isTable, rivalsOf, turnOf } from './seats.js';
import { standingOf } from './standing.js';
import { Action, type Move, type View } from './types.js';

/** For the player who makes the last move. */
export interface Ending {
  /** A draw is a shared first place. */
  readonly result: 'win' | 'draw' | 'loss';
  readonly own: number;
  /** The best total among the rivals. */
  readonly other: number;
  /** With three or more seats. */
  readonly rank?: number;
}

export function totalAfter(view: View, { action, card }: Move): number {
  return standingOf(view.played, turnOf(view)).total + (action === Action.SCORE ? pointsOf(card) : 0);
}

/** How the match would end with this move, if it would. */
export function endingOf(view: View, move: Move): Ending | undefined {
  const own = totalAfter(view, move);
  if (own < GOAL && view.deckSize > 0) return undefined;
  const totals = rivalsOf(view, turnOf(view)).map((seat) => standingOf(view.played, seat).total);
  const other = Math.max(...totals);
  const ending = { result: own === other ? 'draw' : own > other ? 'win' : 'loss', own, other } as const;
  return isTable(view) ? { ...ending, rank: 1 + totals.filter((total) => total > own).length } : ending;
}
