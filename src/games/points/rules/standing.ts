import type { Scene, Seat } from '../../../sdk/index.js';
import { groupOf, pointsOf } from './cards.js';
import { Action, type Card, type Group, type PastMove, type Standing, type View } from './types.js';

export function turnOf(played: readonly PastMove[]): 0 | 1 {
  return played.length % 2 === 0 ? 0 : 1;
}

export function standingOf(played: readonly PastMove[], seat: Seat): Standing {
  let total = 0;
  let block: Group | undefined;
  for (const move of played) {
    if (move.seat !== seat) {
      if (move.action === Action.ATTACK) block = groupOf(move.card);
    } else if (move.action === Action.SCORE) total += pointsOf(move.card);
    else if (move.action === Action.PARRY) block = undefined;
  }
  return { total, block };
}

export function countPlayed(played: readonly PastMove[], card: Card): number {
  return played.filter((move) => move.card === card).length;
}

/** The card that the viewer has just drawn, if it is their turn. */
export function drawnCard({ viewer, played, over, hand }: View): Card | undefined {
  return !over && viewer === turnOf(played) ? hand?.at(-1) : undefined;
}

const LOW_DECK = 5;

/** The last few turns are announced, since the leader then wins without reaching the goal. */
export function isRunningOut({ over, deckSize }: View, { outcome }: Scene): boolean {
  return !over && !outcome && deckSize <= LOW_DECK;
}
