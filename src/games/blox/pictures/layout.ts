import { type Box, cellBox, centreOf, type Grid, type Point, type Seat, WIDTH } from '../../../sdk/index.js';
import { columnOf, isReserve, rowOf } from '../rules/board.js';
import { numberOf } from '../rules/cards.js';
import { type Card, type Origin, SIDE, type Square } from '../rules/types.js';

export const BOARD_HEIGHT = 898;
export const PIECE_RADIUS = 26;

export const STATUS: Box = { x: 12, y: 130, width: 696, height: 68 };
export const GRID: Grid = { x: 58, y: 270, rows: SIDE, columns: SIDE, cellWidth: 70, cellHeight: 65 };
export const COUNTDOWN: Box = { x: 0, y: 0, width: WIDTH, height: 46 };
export const HAND: Box = { x: 0, y: BOARD_HEIGHT, width: WIDTH, height: 176 };
export const SPENT: Box = { x: 0, y: HAND.y + HAND.height, width: WIDTH, height: 92 };

export function squareBox(square: Square): Box {
  return cellBox(GRID, rowOf(square), columnOf(square));
}

/** The middle of a square, or for a piece in reserve the edge by which it enters. */
export function pointOf(origin: Origin, seat: Seat): Point {
  if (!isReserve(origin)) return centreOf(squareBox(origin));
  return { x: centreOf(squareBox(-origin - 1)).x, y: GRID.y + (seat === 0 ? 0 : SIDE * GRID.cellHeight) };
}

/** How far along its way a move's arrow starts. Only an entry of one square needs room outside the board. */
export function arrowStart({ from, card }: { readonly from: Origin; readonly card: Card }): number {
  if (!isReserve(from)) return PIECE_RADIUS - 2;
  return numberOf(card) === 1 ? -18 : 0;
}
