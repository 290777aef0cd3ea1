import {
  type Box,
  COLOURS,
  type Context,
  drawArrow,
  drawCardFace,
  drawTag,
  drawText,
  fillBox,
  type Language,
  type Point,
  reusable,
  textWidth,
} from '../../../sdk/index.js';
import { directionOf, numberOf } from '../rules/cards.js';
import type { Card } from '../rules/types.js';
import type { Target } from '../targets.js';
import { text } from '../text.js';
import { HAND } from './layout.js';
import { drawWarning, PLAIN_TAG, tagStyleOf } from './targets.js';

export const CARD: Box = { x: -64, y: -60, width: 128, height: 120 };
const HEADINGS = { N: [0, -1], S: [0, 1], E: [1, 0], W: [-1, 0] } as const;
const TITLE_Y = HAND.y + 18;
const NOTE = { size: 23, colour: COLOURS.muted, align: 'right' } as const;

export const drawCard = reusable((context, card: Card) => {
  const [right, down] = HEADINGS[directionOf(card)];
  const end = (reach: number): Point => ({ x: -24 + right * reach, y: -18 + down * reach });
  drawCardFace(context, CARD);
  drawArrow(context, end(-26), end(26), COLOURS.ink, 12);
  drawText(context, `${numberOf(card)}`, 31, -18, { size: 64, colour: COLOURS.ink, align: 'centre' });
  drawTag(context, card, { x: 0, y: 33 }, { ...PLAIN_TAG, size: 28 });
});

export function cardPoint(index: number): Point {
  return { x: 80 + index * 140, y: HAND.y + 104 };
}

export function drawHandTitle(context: Context, title: string): void {
  fillBox(context, HAND, COLOURS.ground);
  drawText(context, title, 18, TITLE_Y, { size: 27, maxWidth: HAND.width - 36 });
}

/** The strip under the board. */
export function drawHand(context: Context, hand: readonly Card[], language: Language): void {
  drawHandTitle(context, text(language, 'picture-your-cards'));
  hand.forEach((card, index) => {
    drawCard(context, cardPoint(index), card);
  });
}

/** What the marks on the board mean. `targets` is undefined when it is not this player's turn. */
export function drawLegend(
  context: Context,
  targets: readonly Target[] | undefined,
  threatened: boolean,
  language: Language,
): void {
  let right = HAND.width - 18;
  const note = (line: string): void => {
    right -= drawText(context, line, right, TITLE_Y, NOTE);
  };
  if (threatened) {
    note(text(language, 'picture-threatened'));
    drawWarning(context, { x: right - 22, y: TITLE_Y });
    right -= 56;
  }
  if (!targets) return;
  const example = targets.find(({ result }) => result !== 'lose');
  if (targets.length === 0) note(text(language, 'picture-only-exchange'));
  if (!example) return;
  const style = tagStyleOf(example);
  note(text(language, 'picture-its-button'));
  drawTag(context, example.mark, { x: right - 16 - textWidth(example.mark, style.size) / 2, y: TITLE_Y }, style);
}
