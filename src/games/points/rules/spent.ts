import { actionOf, attackOf, groupOf } from './cards.js';
import { copiesOf, turnOf } from './seats.js';
import { countPlayed, standingOf } from './standing.js';
import { Action, type Card, type View } from './types.js';

/** A parry that the player to move will never need: each of its attacks is face up, or in their own hand. */
export function isUselessParry(view: View, card: Card): boolean {
  const { played, hand = [] } = view;
  const group = groupOf(card);
  if (!group || actionOf(card) !== Action.PARRY || standingOf(played, turnOf(view)).block === group) return false;
  const attack = attackOf(group);
  return countPlayed(played, attack) + hand.filter((each) => each === attack).length === copiesOf(view, attack);
}

export function isAllSpent(view: View, card: Card): boolean {
  return countPlayed(view.played, card) === copiesOf(view, card);
}
