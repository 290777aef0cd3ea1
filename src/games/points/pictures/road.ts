import {
  COLOURS,
  type Context,
  drawLine,
  drawTag,
  drawText,
  fillBox,
  type Language,
  outlineBox,
  reusable,
  type Seat,
  seatStyle,
  textWidth,
} from '../../../sdk/index.js';
import { attackOf, GOAL, parryOf } from '../rules/cards.js';
import type { Group, Standing } from '../rules/types.js';
import { labelOf, text } from '../text.js';
import { drawIcon, paintCar } from './icons.js';

const RULER = 40;
const LANE = 138;
export const ROAD_HEIGHT = RULER + 2 * LANE;
const [LEFT, RIGHT] = [12, 708];
/** Where a car's nose is at 0 points and at the goal. */
const [START, FINISH] = [122, 660];
const SQUARE = LANE / 10;
export const ASPHALT = '#434d6b';

function xOf(total: number): number {
  return Math.round(START + ((FINISH - START) * Math.min(total, GOAL)) / GOAL);
}

/** The empty road, under its ruler. */
export const drawRoad = reusable((context) => {
  fillBox(context, { x: LEFT, y: RULER, width: RIGHT - LEFT, height: 2 * LANE }, ASPHALT, 14);
  for (let total = 0; total <= GOAL; total += 100) {
    const x = xOf(total);
    const line = { x: x - 1, y: RULER, width: total === 0 ? 5 : 2, height: 2 * LANE };
    if (total < GOAL) fillBox(context, line, total === 0 ? COLOURS.muted : '#515c7e');
    const colour = total === GOAL ? COLOURS.gold : COLOURS.muted;
    if (total % 200 === 0)
      drawText(context, `${total}`, x, 20, { size: total === GOAL ? 30 : 24, colour, align: 'centre' });
  }
  for (let x = LEFT + 12; x < FINISH - 30; x += 54)
    fillBox(context, { x, y: RULER + LANE - 2, width: 32, height: 5 }, COLOURS.paper, 2);
  for (let square = 0; square < 40; square++) {
    const [row, column] = [square >> 1, square % 2];
    const box = { x: FINISH + column * SQUARE, y: RULER + row * SQUARE, width: SQUARE, height: SQUARE };
    fillBox(context, box, (row + column) % 2 ? COLOURS.ink : COLOURS.text);
  }
});

const drawCar = reusable((context, seat: Seat) => {
  const { colour, letter } = seatStyle(seat);
  context.scale(1.25, 1.25);
  paintCar(context, colour, COLOURS.text);
  drawText(context, letter, -5, -5, { size: 25, align: 'centre' });
});

export interface Lane extends Standing {
  readonly seat: Seat;
  /** The points just scored, if any. */
  readonly gained: number;
  /** The points that a previewed move would score. */
  readonly planned?: number;
}

export function drawLane(
  context: Context,
  top: number,
  { seat, total, block, gained, planned = 0 }: Lane,
  language: Language,
): void {
  const { light } = seatStyle(seat);
  const laneTop = top + RULER + seat * LANE;
  const y = laneTop + (block ? 41 : 62);
  const nose = xOf(total) + (total >= GOAL ? 34 : 0);
  const trail = (from: number, fill: string): void =>
    fillBox(context, { x: from, y: y + 30, width: xOf(total) - from, height: 10 }, fill, 5);
  if (total > 0) trail(START, light);
  if (gained > 0) trail(xOf(total - gained), COLOURS.gold);
  drawCar(context, { x: nose - 53, y }, seat);
  const tagAt = { x: total > 200 ? nose - 150 : nose + 48, y };
  if (gained > 0) drawTag(context, `+${gained}`, tagAt, { size: 28, colour: COLOURS.ink, fill: COLOURS.gold });
  if (planned > 0) drawPlan(context, total, planned, y);
  if (block) drawBlock(context, block, nose, laneTop, language);
}

/** The trail goes on in outline, to a tag with the total that it would reach. */
function drawPlan(context: Context, total: number, planned: number, y: number): void {
  const [from, to] = [xOf(total), xOf(total + planned)];
  outlineBox(context, { x: from, y: y + 28, width: to - from, height: 14 }, COLOURS.text, 7, 3);
  drawLine(context, { x: to, y: y - 24 }, { x: to, y: y + 35 }, COLOURS.text, 4);
  drawTag(context, `${total + planned}`, { x: to, y: y - 38 }, { size: 28, colour: COLOURS.ink, fill: COLOURS.text });
}

/** The attack stands in the car's way, above a sign that names it and its parry. */
function drawBlock(context: Context, block: Group, nose: number, laneTop: number, language: Language): void {
  const sign = { x: nose + 3, y: laneTop + 8, width: 72, height: 72 };
  fillBox(context, sign, COLOURS.alert, 14);
  outlineBox(context, sign, COLOURS.text, 14, 3);
  drawIcon(context, { x: sign.x + 36, y: sign.y + 36 }, attackOf(block), 29);

  const size = 26;
  const parts = [
    labelOf(attackOf(block), language),
    text(language, 'picture-needs', { parry: labelOf(parryOf(block), language) }),
  ] as const;
  const [first, second] = [Math.ceil(textWidth(parts[0], size)) + 24, Math.ceil(textWidth(parts[1], size)) + 24];
  const x = Math.max(LEFT + 8, Math.min(sign.x + 36 - first / 2, FINISH - 8 - first - second));
  const strip = { x, y: laneTop + 88, width: first + second, height: 40 };
  fillBox(context, strip, COLOURS.paper, 10);
  fillBox(context, { ...strip, x: x - 1, width: first + 1 }, COLOURS.alert, 10);
  drawText(context, parts[0], x + 12, strip.y + 20, { size });
  drawText(context, parts[1], x + first + 12, strip.y + 20, { size, colour: COLOURS.ink });
}
