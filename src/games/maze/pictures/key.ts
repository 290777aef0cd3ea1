import { COLOURS, type Context, drawLine, drawText, fillBox, type Language, type Point } from '../../../sdk/index.js';
import { stepsIn } from '../rules/spots.js';
import type { View } from '../rules/types.js';
import { text } from '../text.js';
import { drawIcon, TRAP_FLOOR } from './icons.js';
import { drawBestLeg, drawOneWay, squareAround, TRAIL } from './map.js';

const EXPLORING = ['open', 'oneWay', 'locked', 'entrance', 'growl', 'slain'] as const;
const REVEALED = ['path', 'best', 'oneWay', 'entrance', 'monster', 'trap'] as const;
export type Sign = (typeof EXPLORING | typeof REVEALED)[number];

const COLUMNS = 3;
const COLUMN_WIDTH = 232;

/** A sample of something on the map, `size` wide. */
export function drawSign(context: Context, sign: Sign, at: Point, size: number): void {
  const square = squareAround(at, size);
  const [left, right] = [
    { ...at, x: at.x - size * 0.4 },
    { ...at, x: at.x + size * 0.4 },
  ];
  if (sign === 'oneWay') drawOneWay(context, at, 'east', size * 2.2);
  else if (sign === 'path') drawLine(context, left, right, TRAIL, size * 0.4);
  else if (sign === 'best') {
    fillBox(context, square, COLOURS.paper, size / 6);
    for (const x of [at.x - size / 4, at.x + size / 4]) drawBestLeg(context, { ...at, x }, { ...at, x }, size * 2.4);
  } else if (sign === 'locked' || sign === 'growl') drawIcon(context, sign, at, size * 0.9);
  else if (sign === 'open') {
    fillBox(context, { ...square, width: size / 2 }, COLOURS.paper, 4);
    fillBox(context, { ...square, y: at.y - size / 5, height: size * 0.4 }, COLOURS.paper);
  } else {
    fillBox(context, square, sign === 'trap' ? TRAP_FLOOR : COLOURS.paper, size / 6);
    drawIcon(context, sign, at, size * 0.8);
  }
}

export function drawKey(context: Context, { best }: View, language: Language, top: number): void {
  for (const [index, sign] of (best ? REVEALED : EXPLORING).entries()) {
    const at = { x: 38 + (index % COLUMNS) * COLUMN_WIDTH, y: top + 28 + Math.floor(index / COLUMNS) * 44 };
    const label = text(language, `picture-key-${sign.toLowerCase()}`, { count: stepsIn(best ?? []) });
    drawSign(context, sign, at, 34);
    drawText(context, label, at.x + 28, at.y, { size: 25, colour: COLOURS.muted, maxWidth: COLUMN_WIDTH - 54 });
  }
}
