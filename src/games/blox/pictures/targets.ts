import {
  COLOURS,
  type Context,
  drawDisc,
  drawTag,
  drawText,
  fillBox,
  inset,
  type Language,
  outlineBox,
  reusable,
  type TagStyle,
} from '../../../sdk/index.js';
import type { Square } from '../rules/types.js';
import type { Target } from '../targets.js';
import { text } from '../text.js';
import { GRID, pointOf } from './layout.js';

export const PLAIN_TAG: TagStyle = { size: 22, colour: '#2c3652', fill: '#d5dcee' };
export const SCORING_TAG: TagStyle = { size: 23, colour: COLOURS.text, fill: COLOURS.good };
const LOSING_TAG: TagStyle = { ...SCORING_TAG, fill: COLOURS.alert };
const KEY = { x: -29, y: -27, width: 58, height: 54 };
const SQUARE = { x: -GRID.cellWidth / 2, y: -33, width: GRID.cellWidth, height: GRID.cellHeight };

/** The blank of a mark on an empty square, shaped like its button. */
const drawKey = reusable((context) => {
  fillBox(context, inset(KEY, -1), '#aab5d2', 11);
  fillBox(context, inset(KEY, 1), '#e6ebf7', 9);
});

export const drawFrame = reusable((context, colour: string) => outlineBox(context, inset(SQUARE, -1), colour, 10, 5));

export function tagStyleOf({ result, points }: Target): TagStyle {
  if (result === 'lose') return LOSING_TAG;
  return points > 0 ? SCORING_TAG : PLAIN_TAG;
}

/** A mark along an edge of its square, which leaves what stands there in sight. */
export function drawMark(context: Context, target: Target, edge: 'top' | 'foot' = 'foot'): void {
  const { x, y } = pointOf(target.square, 0);
  drawTag(context, target.mark, { x, y: edge === 'foot' ? y + 25 : y - 30 }, tagStyleOf(target));
}

export function drawTargets(context: Context, targets: readonly Target[], language: Language): void {
  const scoring = targets.filter(({ points }) => points > 0);
  for (const { square, mark, moves } of targets.filter(({ points }) => points === 0)) {
    const { x, y } = pointOf(square, 0);
    // A square has room for two cards; the buttons name every way there.
    const cards = moves.slice(0, 2).map(({ card }) => card);
    drawKey(context, { x, y });
    drawText(context, mark, x, y - 11, { size: 29, colour: COLOURS.ink, align: 'centre' });
    drawText(context, cards.join(' '), x, y + 16, { size: 20, colour: '#46527a', align: 'centre', maxWidth: 54 });
  }
  for (const target of scoring) drawFrame(context, pointOf(target.square, 0), tagStyleOf(target).fill);
  for (const target of scoring) {
    const { result, square } = target;
    const { x, y } = pointOf(square, 0);
    drawMark(context, target);
    if (result) drawTag(context, text(language, 'picture-result', { result }), { x, y: y - 30 }, tagStyleOf(target));
  }
}

export const drawWarning = reusable((context) => {
  drawDisc(context, 0, 0, 16, COLOURS.text);
  drawDisc(context, 0, 0, 14, COLOURS.alert);
  drawText(context, '!', 0, 0, { size: 25, align: 'centre' });
});

/** On the top left corner of each piece that can be knocked off. */
export function drawThreats(context: Context, squares: readonly Square[]): void {
  for (const square of squares) {
    const { x, y } = pointOf(square, 0);
    drawWarning(context, { x: x - 22, y: y - 20 });
  }
}
