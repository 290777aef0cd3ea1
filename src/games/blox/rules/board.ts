import type { Seat } from '../../../sdk/index.js';
import { directionOf, numberOf } from './cards.js';
import { type Board, type Card, type Direction, type Origin, SIDE, type Square } from './types.js';

export const ROWS = 'abcdefghi';
export const QUIET_LIMIT = 100;
/** The board counts down this many of the last quiet turns. */
export const QUIET_WARNING = 30;

export function rowOf(square: Square): number {
  return Math.floor(square / SIDE);
}

export function columnOf(square: Square): number {
  return square % SIDE;
}

export function isReserve(origin: Origin): boolean {
  return origin < 0;
}

/** `c3` for a square, `x7` for the reserve. */
export function makeOrigin(origin: Origin): string {
  return isReserve(origin) ? `x${-origin}` : `${ROWS[rowOf(origin)]}${columnOf(origin) + 1}`;
}

export function pieceOf(seat: Seat): 'A' | 'B' {
  return seat === 0 ? 'A' : 'B';
}

/** 0 where no tower stands. */
export function heightAt(board: Board, square: Square): number {
  const height = board.charCodeAt(square) - 48;
  return height >= 1 && height <= 4 ? height : 0;
}

const STEPS: Readonly<Record<Direction, readonly [down: number, right: number]>> = {
  N: [-1, 0],
  S: [1, 0],
  E: [0, 1],
  W: [0, -1],
};

/** The square after `steps` of a card's direction, or undefined off the board. A enters from the north, B from the south. */
export function squareAfter(from: Origin, seat: Seat, card: Card, steps: number = numberOf(card)): Square | undefined {
  const [down, right] = STEPS[directionOf(card)];
  const row = (isReserve(from) ? (seat === 0 ? -1 : SIDE) : rowOf(from)) + down * steps;
  const column = (isReserve(from) ? -from - 1 : columnOf(from)) + right * steps;
  return row >= 0 && row < SIDE && column >= 0 && column < SIDE ? row * SIDE + column : undefined;
}

export const PHASES = 3;
export const PIECES = 4;
/** A stock of this many blocks forbids demolishing. */
export const FULL_STOCK = 7;

export function entryDirection(seat: Seat): 'S' | 'N' {
  return seat === 0 ? 'S' : 'N';
}

/** Every square that holds this piece or this height's digit. */
export function squaresOf(board: Board, content: string): Square[] {
  const squares: Square[] = [];
  for (let at = board.indexOf(content); at >= 0; at = board.indexOf(content, at + 1)) squares.push(at);
  return squares;
}

/** The first phase from `phase` on that has two towers or more to demolish; `phases + 1` when none has. */
export function livePhase(board: Board, phase: number, phases: number): number {
  for (let live = phase; live <= phases; live++) {
    const tower = String(live);
    if (board.indexOf(tower, board.indexOf(tower) + 1) >= 0) return live;
  }
  return phases + 1;
}
