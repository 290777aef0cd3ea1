import type { Seat } from '../../../sdk/contract.js';
import { columnOf, isReserve, rowOf, squareAfter } from '../rules/board.js';
import { CARD_KINDS } from '../rules/cards.js';
import { Action, type Card, type Move, type Origin, SIDE } from '../rules/types.js';

/** Cells are the squares and a wall around them. A piece in reserve sets out from the wall on its owner's side. */
const WIDTH = SIDE + 1;
export const CELLS = WIDTH * (SIDE + 2) + 1;
/** By direction, in the order of `CARD_KINDS`; `direction ^ 1` is the opposite one. */
export const STRIDES = Int8Array.of(-WIDTH, WIDTH, 1, -1);

/** A cell holds one of these, a tower's height, or `PIECE + seat`. */
export const EMPTY = 0;
export const PIECE = 5;
export const WALL = 7;

export const EXCHANGE = 0;
export const TRAVEL = 1;
export const KNOCKOFF = 2;
export const DEMOLISH = 3;
export const BUILD = 4;

/** A whole move in one integer. */
export type Code = number;
/** One bit for each kind of card. */
export type CardSet = number;

export function cellOf(origin: Origin, seat: Seat = 0): number {
  if (isReserve(origin)) return seat * WIDTH * (SIDE + 1) - origin;
  return (rowOf(origin) + 1) * WIDTH + columnOf(origin) + 1;
}

/** `direction * 4 + number - 1`. */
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

export function pack(kind: number, from: number, to: number, card: number, pay: number): Code {
  return kind | (from << 3) | (to << 10) | (card << 17) | (pay << 21);
}

export const kindIn = (code: Code): number => code & 7;
export const fromIn = (code: Code): number => (code >> 3) & 127;
export const toIn = (code: Code): number => (code >> 10) & 127;
export const cardIn = (code: Code): number => (code >> 17) & 15;
export const payIn = (code: Code): number => code >> 21;

/** The move must be legal. */
export function encode(move: Move, seat: Seat): Code {
  if (!('card' in move)) return EXCHANGE;
  const card = cardIndex(move.card);
  if (move.action === Action.BUILD) return pack(BUILD, cellOf(move.at), cellOf(move.at), card, 0);
  const from = cellOf(move.from, seat);
  const to = cellOf(squareAfter(move.from, seat, move.card) as number);
  if (move.action === Action.DEMOLISH) return pack(DEMOLISH, from, to, card, cardIndex(move.pay));
  return pack(move.action === Action.KNOCKOFF ? KNOCKOFF : TRAVEL, from, to, card, 0);
}
