import { actionOf, groupOf, KINDS } from './cards.js';
import { standingOf, turnOf } from './standing.js';
import { Action, type Card, type Move, type Refusal, type Standing, type View } from './types.js';

/** What stops a card from being played. Nothing stops a discard. */
export function obstacle(card: Card, own: Standing, other: Standing): Refusal | undefined {
  const { block } = own;
  switch (actionOf(card)) {
    case Action.ATTACK:
      return other.block && { why: 'already-blocked', block: other.block };
    case Action.PARRY:
      if (!block) return { why: 'nothing-to-parry', card };
      return groupOf(card) === block ? undefined : { why: 'wrong-parry', card, block };
    default:
      return block && { why: 'blocked', block };
  }
}

/** Parries, points, attacks, then discards. */
export function legalMoves({ viewer, played, over, hand = [] }: View): Move[] {
  if (over || viewer !== turnOf(played)) return [];
  const [own, other] = [standingOf(played, viewer), standingOf(played, 1 - viewer)];
  const held = KINDS.filter((card) => hand.includes(card));
  const plays = held.filter((card) => !obstacle(card, own, other)).map((card) => ({ action: actionOf(card), card }));
  return [
    ...plays.filter(({ action }) => action === Action.PARRY),
    ...plays.filter(({ action }) => action !== Action.PARRY),
    ...held.map((card) => ({ action: Action.DISCARD, card })),
  ];
}

/** The kinds of card that the viewer can do more with than discard. */
export function playableCards(view: View): Card[] {
  return legalMoves(view).flatMap(({ action, card }) => (action === Action.DISCARD ? [] : [card]));
}
