import {
  COLOURS,
  type Context,
  centreOf,
  drawArrow,
  drawChequers,
  drawColumnNumbers,
  drawRowLetters,
  drawTag,
  drawText,
  drawToken,
  fillBox,
  type Language,
  reusable,
  seatStyle,
  textWidth,
  WIDTH,
} from '../../../sdk/index.js';
import { heightAt, isReserve, pieceOf, ROWS } from '../rules/board.js';
import { Action, type LastMove, SIDE, type View } from '../rules/types.js';
import { text } from '../text.js';
import { BOARD_HEIGHT, GRID, PIECE_RADIUS, pointOf, squareBox } from './layout.js';
import { drawGain, drawKnockedOff, drawPath, drawRising } from './marks.js';
import { drawRubble, drawTower } from './towers.js';

const GRID_WIDTH = SIDE * GRID.cellWidth;
const GRID_HEIGHT = SIDE * GRID.cellHeight;

/** All that is the same in every position. */
export const drawBackground = reusable((context, language: Language) => {
  const whole = { x: 0, y: 0, width: WIDTH, height: BOARD_HEIGHT };
  fillBox(context, whole, COLOURS.ground);
  drawEntrance(context, 0, language);
  drawEntrance(context, 1, language);
  drawChequers(context, GRID, COLOURS.paper, COLOURS.paperShade);
  drawRowLetters(context, { ...GRID, y: GRID.y - 2 }, ROWS, 26, 13);
  drawColumnNumbers(context, GRID, 26, 16);
  // The cards' letters, which no language changes.
  const compass = { size: 22, colour: COLOURS.ink, fill: COLOURS.muted };
  const { x, y } = centreOf({ ...GRID, width: GRID_WIDTH, height: GRID_HEIGHT });
  drawTag(context, 'W', { x: 18, y }, compass);
  drawTag(context, 'E', { x: WIDTH - 16, y }, compass);
  drawTag(context, 'N', { x, y: ENTRANCES[0].line }, compass);
  drawTag(context, 'S', { x, y: ENTRANCES[1].line }, compass);
});

export const ENTRANCES = [
  { y: GRID.y - 64, height: 74, line: GRID.y - 46, inwards: 1, fill: '#1d4382' },
  { y: GRID.y + GRID_HEIGHT - 10, height: 46, line: GRID.y + GRID_HEIGHT + 18, inwards: -1, fill: '#7c3220' },
] as const;

function drawEntrance(context: Context, seat: 0 | 1, language: Language): void {
  const { y, height, line, inwards, fill } = ENTRANCES[seat];
  const colour = seatStyle(seat).light;
  const label = `${pieceOf(seat)} ${text(language, 'picture-enters')}`;
  fillBox(context, { x: GRID.x, y, width: GRID_WIDTH, height }, fill, 10);
  const width = textWidth(label, 22);
  for (const middle of [GRID.x + 2 * GRID.cellWidth, GRID.x + 7 * GRID.cellWidth]) {
    drawText(context, label, middle, line, { size: 22, colour, align: 'centre' });
    for (const x of [middle - width / 2 - 18, middle + width / 2 + 18]) {
      drawArrow(context, { x, y: line - 6 * inwards }, { x, y: line + 7 * inwards }, colour, 6);
    }
  }
}

/** Towers and pieces. */
export function drawPosition(context: Context, view: View): void {
  for (let square = 0; square < SIDE * SIDE; square++) {
    const height = heightAt(view.board, square);
    const at = pointOf(square, 0);
    if (height > 0) drawTower(context, at, height, height === view.phase);
    for (const seat of [0, 1]) {
      if (view.board[square] === pieceOf(seat)) drawToken(context, seat, at, PIECE_RADIUS);
    }
  }
}

/** The way that the last move went, to go under the pieces. */
export function drawTrace(context: Context, { seat, move, to }: LastMove): void {
  if (to === undefined) return;
  fillBox(context, squareBox(to), seatStyle(seat).light);
  if (!('from' in move)) return;
  drawPath(context, seat, pointOf(move.from, seat), pointOf(to, seat), !isReserve(move.from));
}

/** What the last move felled, raised or knocked off, and what it scored. */
export function drawEffect(context: Context, { seat, move, to, points }: LastMove): void {
  if (to === undefined) return;
  const at = pointOf(to, seat);
  if (move.action === Action.DEMOLISH) drawRubble(context, at);
  if (move.action === Action.BUILD) drawRising(context, seat, at);
  if (move.action === Action.KNOCKOFF) drawKnockedOff(context, 1 - seat, at);
  if (points > 0) drawGain(context, at, points, seatStyle(seat).colour);
}
