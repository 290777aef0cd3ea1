import type { Seat } from '../../../sdk/index.js';
import { columnOf, isReserve, rowOf } from '../rules/board.js';
import { type Origin, SIDE } from '../rules/types.js';

/** Cells are the squares and a wall around them. A piece in reserve sets out from the wall on its owner's side. */
const WIDTH = SIDE + 1;
export const CELLS = WIDTH * (SIDE + 2) + 1;
/** By direction, in the order of `CARD_KINDS`; `direction ^ 1` is the opposite one. */
export const STRIDES = Int8Array.of(-WIDTH, WIDTH, 1, -1);

/** A cell holds one of these, a tower's height, or `PIECE + seat`. */
export const EMPTY = 0;
export const PIECE = 5;
export const WALL = 7;

export function cellOf(origin: Origin, seat: Seat = 0): number {
  if (isReserve(origin)) return seat * WIDTH * (SIDE + 1) - origin;
  return (rowOf(origin) + 1) * WIDTH + columnOf(origin) + 1;
}
