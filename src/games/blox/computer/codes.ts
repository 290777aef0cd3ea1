import type { Seat } from '../../../sdk/index.js';
import { squareAfter } from '../rules/board.js';
import { Action, type Move } from '../rules/types.js';
import { cardIndex } from './card-sets.js';
import { cellOf } from './cells.js';

export const EXCHANGE = 0;
export const TRAVEL = 1;
export const KNOCKOFF = 2;
export const DEMOLISH = 3;
export const BUILD = 4;

/** A whole move in one integer. */
export type Code = number;

/** In place of a move that is not known. */
export const UNKNOWN: Code = 7;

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
