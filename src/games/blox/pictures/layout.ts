import { cellBox } from '../../../sdk/drawing.js';
import { type Box, type Grid, type Point, type Seat, WIDTH } from '../../../sdk/index.js';
import { centreOf } from '../../../sdk/shapes.js';
import { columnOf, isReserve, rowOf } from '../rules/board.js';
import { type Origin, SIDE, type Square } from '../rules/types.js';

export const BOARD_HEIGHT = 898;
export const PIECE_RADIUS = 26;

export const STATUS: Box = { x: 12, y: 130, width: 696, height: 68 };
export const GRID: Grid = { x: 58, y: 270, rows: SIDE, columns: SIDE, cellWidth: 70, cellHeight: 65 };
export const COUNTDOWN: Box = { x: 0, y: 0, width: WIDTH, height: 46 };
export const HAND: Box = { x: 0, y: BOARD_HEIGHT, width: WIDTH, height: 176 };

const NAMES_TOP = 38;
const STOCKS_TOP = 80;
const CARDS_TOP = HAND.y + 44;
const CARDS_BOTTOM = HAND.y + 164;

/** Where the parts that change on their own begin. Only the names are a match's own: all matches share the rest. */
export const CUTS = [
  0,
  NAMES_TOP,
  STOCKS_TOP,
  STATUS.y,
  STATUS.y + STATUS.height,
  ...Array.from({ length: SIDE + 1 }, (_, row) => GRID.y + row * GRID.cellHeight),
  HAND.y,
  CARDS_TOP,
  CARDS_BOTTOM,
];

export function squareBox(square: Square): Box {
  return cellBox(GRID, rowOf(square), columnOf(square));
}

/** The middle of a square, or for a piece in reserve the edge by which it enters. */
export function pointOf(origin: Origin, seat: Seat): Point {
  if (!isReserve(origin)) return centreOf(squareBox(origin));
  return { x: centreOf(squareBox(-origin - 1)).x, y: GRID.y + (seat === 0 ? 0 : SIDE * GRID.cellHeight) };
}
