import type { Seat } from '../../../sdk/index.js';
import { CARD_KINDS } from '../rules/cards.js';
import type { Card } from '../rules/types.js';

/** One bit for each kind of card. */
export type CardSet = number;

/** The highest number on a card. */
export const LONGEST = 4;

/** `direction * LONGEST + number - 1`. */
export function cardIndex(card: Card): number {
  return CARD_KINDS.indexOf(card);
}

export function numbered(number: number): CardSet {
  return 0x1111 << (number - 1);
}

/** South for A, north for B. */
export function entering(seat: Seat): CardSet {
  return seat === 0 ? 0xf0 : 0x0f;
}

export function lowestCard(cards: CardSet): number {
  return 31 - Math.clz32(cards & -cards);
}

export function sizeOf(cards: CardSet): number {
  const pairs = cards - ((cards >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 31;
}
