import {
  COLOURS,
  type Context,
  capitalised,
  drawText,
  fillBox,
  type Language,
  type Picture,
  pictureOf,
  WIDTH,
} from '../../../sdk/index.js';
import type { Ship } from '../rules/fleet.js';
import type { Answer } from '../rules/types.js';
import { shipList, text } from '../text.js';
import { drawSea, drawShip, seaAt } from './sea.js';

const HEIGHT = 850;

const EXAMPLE: readonly Ship[] = [
  [11, 12, 13, 14, 15],
  [38, 48, 58, 68],
  [41, 51, 61],
  [83, 84, 85],
  [44, 45],
];

/** Each lesson fires one more shot at the same destroyer. */
const LESSONS: readonly Answer[] = ['miss', 'hit', 'sunk'];

function paintHelp(context: Context, language: Language): void {
  const heading = { size: 34, colour: COLOURS.gold };
  const body = { size: 26 };
  drawText(context, text(language, 'picture-help-title'), WIDTH / 2, 34, { size: 38, align: 'centre' });

  fillBox(context, { x: 12, y: 66, width: 696, height: 400 }, COLOURS.panel, 16);
  drawText(context, `1. ${text(language, 'picture-help-place')}`, 30, 100, heading);
  drawSea(context, seaAt(30, 130, 32), EXAMPLE, []);
  EXAMPLE.forEach(({ length }, index) => {
    const y = 130 + index * 65;
    drawText(context, capitalised(shipList([length], language)), 384, y + 10, body);
    drawShip(context, { x: 382, y: y + 25, width: length * 32, height: 32 });
  });

  fillBox(context, { x: 12, y: 476, width: 696, height: 362 }, COLOURS.panel, 16);
  drawText(context, `2. ${text(language, 'picture-help-fire')}`, 30, 512, heading);
  const shots = LESSONS.map((answer, at) => ({ at, answer }));
  LESSONS.forEach((answer, index) => {
    const y = 556 + index * 94;
    drawSea(context, { ...seaAt(36, y, 60), rows: 1, columns: 4 }, [[1, 2]], shots.slice(0, index + 1));
    drawText(context, text(language, `picture-key-${answer}`), 298, y + 12, { size: 30, colour: COLOURS.gold });
    drawText(context, text(language, `picture-help-${answer}`), 298, y + 48, { ...body, maxWidth: 400 });
  });
}

export function helpPicture(language: Language): Picture {
  return pictureOf(HEIGHT, (context) => paintHelp(context, language));
}
