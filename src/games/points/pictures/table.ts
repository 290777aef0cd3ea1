import {
  COLOURS,
  type Context,
  drawTag,
  drawText,
  drawToken,
  fillBox,
  fitText,
  litTag,
  nameOf,
  outlineBox,
  reusable,
  type Scene,
  type Seat,
  seatStyle,
  textWidth,
} from '../../../sdk/index.js';
import { attackOf, GOAL, parryOf } from '../rules/cards.js';
import { hasLeft, turnOf } from '../rules/seats.js';
import type { View } from '../rules/types.js';
import { text } from '../text.js';
import { drawIcon, paintCar } from './icons.js';
import { ASPHALT, type Lane } from './road.js';

const RULER = 40;
const ROW = 84;
const PITCH = ROW + 6;
const PANEL = { x: 12, width: 256, height: ROW };
const ROAD = { x: 274, width: 434, height: ROW };
/** Where a car's nose is at 0 points and at the goal. */
const [START, FINISH] = [360, 660];
const SQUARE = ROW / 6;
const TAG_SIZE = 24;

export function tableHeight(seats: number): number {
  return RULER + seats * PITCH - (PITCH - ROW);
}

function xOf(total: number): number {
  return Math.round(START + ((FINISH - START) * Math.min(total, GOAL)) / GOAL);
}

const drawEmptyLane = reusable((context) => {
  fillBox(context, { ...ROAD, y: 0 }, ASPHALT, 14);
  for (let total = 0; total < GOAL; total += 100)
    fillBox(
      context,
      { x: xOf(total) - 1, y: 0, width: total === 0 ? 4 : 2, height: ROW },
      total === 0 ? COLOURS.muted : '#515c7e',
    );
  for (let square = 0; square < 12; square++) {
    const [row, column] = [square >> 1, square % 2];
    const box = { x: FINISH + column * SQUARE, y: row * SQUARE, width: SQUARE, height: SQUARE };
    fillBox(context, box, (row + column) % 2 ? COLOURS.ink : COLOURS.text);
  }
});

const drawCar = reusable((context, seat: Seat) => {
  const { colour, letter } = seatStyle(seat);
  paintCar(context, colour, COLOURS.text);
  drawText(context, letter, -5, -5, { size: 25, align: 'centre' });
});

/** The race of three to six: a row for each player, with their panel beside their lane. */
export function drawTable(
  context: Context,
  view: View,
  scene: Scene,
  lanes: readonly Lane[],
  target: Seat | undefined,
): void {
  for (const total of [0, GOAL / 2, GOAL]) {
    const colour = total === GOAL ? COLOURS.gold : COLOURS.muted;
    drawText(context, `${total}`, xOf(total), 20, { size: total === GOAL ? 30 : 24, colour, align: 'centre' });
  }
  for (const lane of lanes) {
    const top = RULER + lane.seat * PITCH;
    drawPanel(context, top, lane, view, scene);
    if (hasLeft(view, lane.seat)) drawClosedLane(context, top, scene);
    else drawRace(context, top, lane, scene, lane.seat === target);
  }
}

function drawPanel(context: Context, top: number, { seat, total }: Lane, view: View, scene: Scene): void {
  const { language, outcome } = scene;
  const box = { ...PANEL, y: top };
  const rank = outcome?.ranks[seat];
  const turnTag = litTag(
    seat,
    !view.over && turnOf(view) === seat,
    view.viewer,
    scene,
    text(language, 'picture-to-play'),
  );
  const lit = turnTag !== undefined || rank === 1;
  const gone = hasLeft(view, seat);
  const colour = gone ? COLOURS.muted : COLOURS.text;
  if (gone) outlineBox(context, box, COLOURS.panel, 14, 3);
  else fillBox(context, box, lit ? seatStyle(seat).colour : COLOURS.panel, 14);
  if (lit) outlineBox(context, box, COLOURS.text, 14, 3);
  drawToken(context, seat, { x: box.x + 27, y: top + 26 }, 16);
  drawText(context, nameOf(seat, scene), box.x + 52, top + 25, { size: 29, colour, maxWidth: box.width - 62 });
  drawText(context, `${total}`, box.x + 12, top + 62, { size: 34, colour });
  const own = seat === view.viewer ? text(language, 'picture-you') : undefined;
  const tag = rank ? text(language, 'rank', { rank }) : (turnTag ?? own);
  if (!tag) return;
  const x = Math.round(box.x + box.width - 18 - textWidth(tag, TAG_SIZE) / 2);
  const look = lit
    ? { colour: COLOURS.ink, fill: rank ? COLOURS.gold : COLOURS.text }
    : { colour: COLOURS.text, fill: COLOURS.line };
  drawTag(context, tag, { x, y: top + 61 }, { size: TAG_SIZE, ...look });
}

function drawClosedLane(context: Context, top: number, { language }: Scene): void {
  outlineBox(context, { ...ROAD, y: top }, COLOURS.panel, 14, 3);
  const style = { size: 27, colour: COLOURS.muted, align: 'centre' } as const;
  drawText(context, text(language, 'picture-left'), ROAD.x + ROAD.width / 2, top + ROW / 2, style);
}

function drawRace(
  context: Context,
  top: number,
  { seat, total, block, gained, planned = 0 }: Lane,
  { language }: Scene,
  aimedAt: boolean,
): void {
  const y = top + 38;
  const nose = xOf(total) + (total >= GOAL ? 34 : 0);
  const trail = (from: number, to: number, fill: string): void =>
    fillBox(context, { x: xOf(from), y: top + 67, width: xOf(to) - xOf(from), height: 9 }, fill, 4);
  /** On whichever side of the car has more room, short of the finish line. */
  const note = (words: string, fill: string): void => {
    const [behind, ahead] = [nose - 84, nose + (block ? 60 : 2)];
    const [roomBehind, roomAhead] = [behind - ROAD.x, FINISH - ahead];
    const { size } = fitText(words, TAG_SIZE, Math.max(roomBehind, roomAhead) - 26);
    const half = Math.round(textWidth(words, size) / 2 + size * 0.35) + 6;
    const x = roomBehind > roomAhead ? behind - half : ahead + half;
    drawTag(context, words, { x, y }, { size, colour: COLOURS.ink, fill });
  };
  drawEmptyLane(context, { x: 0, y: top });
  if (total > 0) trail(0, total, seatStyle(seat).light);
  if (gained > 0) trail(total - gained, total, COLOURS.gold);
  if (planned > 0) trail(total, total + planned, COLOURS.text);
  drawCar(context, { x: nose - 42, y }, seat);
  if (block) {
    const sign = { x: nose + 3, y: y - 29, width: 58, height: 58 };
    fillBox(context, sign, COLOURS.alert, 12);
    outlineBox(context, sign, COLOURS.text, 12, 3);
    drawIcon(context, { x: sign.x + 29, y }, attackOf(block), 23);
    note(text(language, 'picture-needs', { parry: parryOf(block) }), COLOURS.paper);
  } else if (aimedAt) {
    outlineBox(context, { ...ROAD, y: top }, COLOURS.text, 14, 4);
    note(text(language, 'picture-target'), COLOURS.text);
  } else if (planned > 0) note(`${total + planned}`, COLOURS.text);
  else if (gained > 0) note(`+${gained}`, COLOURS.gold);
}
