import { actionOf, attackOf, COPIES, groupOf } from './cards.js';
import { countPlayed, standingOf, turnOf } from './standing.js';
import { Action, type Card, type View } from './types.js';

/** A parry that the player to move will never need: each of its attacks is face up, or in their own hand. */
export function isUselessParry({ played, hand = [] }: View, card: Card): boolean {
  const group = groupOf(card);
  if (!group || actionOf(card) !== Action.PARRY || standingOf(played, turnOf(played)).block === group) return false;
  const attack = attackOf(group);
  return countPlayed(played, attack) + hand.filter((each) => each === attack).length === COPIES[attack];
}

export function isAllSpent({ played }: View, card: Card): boolean {
  return countPlayed(played, card) === COPIES[card];
}
