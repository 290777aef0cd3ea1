import {
  COLOURS,
  type Context,
  drawArrow,
  drawGhost,
  drawLine,
  drawTag,
  drawToken,
  type Point,
  type Seat,
  seatStyle,
} from '../../../sdk/index.js';
import { PIECE_RADIUS } from './layout.js';

const GHOST_RADIUS = 13;

/** An arrow that stops short of the piece on `to`. With `leftSquare`, it starts from the piece's outline. */
export function drawPath(context: Context, seat: Seat, from: Point, to: Point, leftSquare: boolean): void {
  const { colour } = seatStyle(seat);
  const along = (point: Point, distance: number): Point => ({
    x: point.x + Math.sign(to.x - from.x) * distance,
    y: point.y + Math.sign(to.y - from.y) * distance,
  });
  if (leftSquare) drawGhost(context, seat, from, GHOST_RADIUS, colour);
  drawArrow(context, along(from, leftSquare ? GHOST_RADIUS : 0), along(to, -PIECE_RADIUS), colour, 8);
}

/** Points won, on the top right corner of the square whose middle is `at`. */
export function drawGain(context: Context, at: Point, points: number, fill: string): void {
  drawTag(context, `+${points}`, { x: at.x + 29, y: at.y - 25 }, { size: 23, colour: COLOURS.text, fill });
}

/** The piece that was knocked off, struck out on the bottom left corner. */
export function drawKnockedOff(context: Context, seat: Seat, at: Point): void {
  const x = at.x - 29;
  const y = at.y + 25;
  drawToken(context, seat, { x, y }, 17);
  drawLine(context, { x: x - 16, y: y + 15.5 }, { x: x + 16, y: y - 16.5 }, COLOURS.ink, 3.5);
}

/** Arrows on each side of a tower that just rose. */
export function drawRising(context: Context, seat: Seat, at: Point): void {
  for (const x of [at.x - 32, at.x + 32]) {
    drawArrow(context, { x, y: at.y + 26 }, { x, y: at.y - 8 }, seatStyle(seat).colour, 5);
  }
}
