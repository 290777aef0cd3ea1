import { GOAL, pointsOf } from './cards.js';
import { standingOf, turnOf } from './standing.js';
import { Action, type Move, type View } from './types.js';

/** For the player who makes the last move. */
export interface Ending {
  readonly result: 'win' | 'draw' | 'loss';
  readonly own: number;
  readonly other: number;
}

export function totalAfter({ played }: View, { action, card }: Move): number {
  return standingOf(played, turnOf(played)).total + (action === Action.SCORE ? pointsOf(card) : 0);
}

/** How the match would end with this move, if it would. */
export function endingOf(view: View, move: Move): Ending | undefined {
  const own = totalAfter(view, move);
  if (own < GOAL && view.deckSize > 0) return undefined;
  const other = standingOf(view.played, 1 - turnOf(view.played)).total;
  if (own === other) return { result: 'draw', own, other };
  return { result: own > other ? 'win' : 'loss', own, other };
}
