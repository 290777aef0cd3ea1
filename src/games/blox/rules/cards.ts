import type { Card, Direction } from './types.js';

export const HAND_SIZE = 5;
export const COPIES = 4;
export const CARD_KINDS: readonly Card[] = (['N', 'S', 'E', 'W'] as const).flatMap((direction) =>
  ([1, 2, 3, 4] as const).map((number): Card => `${direction}${number}`),
);
export const ALL_CARDS: readonly Card[] = CARD_KINDS.flatMap((card) => Array<Card>(COPIES).fill(card));

export function directionOf(card: Card): Direction {
  return card[0] as Direction;
}

export function numberOf(card: Card): number {
  return card.charCodeAt(1) - 48;
}

/** A copy that lacks one of each card named; all of them must be there. */
export function without(cards: readonly Card[], removed: readonly Card[]): Card[] {
  const rest = cards.slice();
  for (const card of removed) {
    for (let index = rest.indexOf(card) + 1; index < rest.length; index++) rest[index - 1] = rest[index] as Card;
    rest.pop();
  }
  return rest;
}

export function holdsTwo(hand: readonly Card[], card: Card): boolean {
  return hand.indexOf(card, hand.indexOf(card) + 1) >= 0;
}

/** The kinds of card with this number that remain once `played` has left the hand. */
export function kindsNumbered(hand: readonly Card[], number: number, played?: Card): Card[] {
  return hand.filter(
    (card, index) =>
      numberOf(card) === number && hand.indexOf(card) === index && (card !== played || holdsTwo(hand, card)),
  );
}
