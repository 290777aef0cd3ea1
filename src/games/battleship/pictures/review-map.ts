import {
  type Box,
  COLOURS,
  type Context,
  centreOf,
  drawColumnNumbers,
  drawRowLetters,
  drawTag,
  drawText,
  fillBox,
  inset,
  type Language,
  outlineBox,
  type Picture,
  pictureOf,
} from '../../../sdk/index.js';
import type { CostlyShot } from '../review/findings.js';
import { makeSquare, ROWS } from '../rules/notation.js';
import { text } from '../text.js';
import { drawAnswer, SEA, squareAround } from './marks.js';
import { seaAt, squareBox } from './sea.js';

const GRID = seaAt(56, 214, 64);
/** From the least likely square to the likeliest. */
const HEAT = ['#fffbe8', '#fff0b8', '#ffe08a', '#ffcb62', '#ffb04a', '#ff9440'] as const;

/** A red square for the shot fired and a green disc for the better one: the shape alone tells them apart. */
function drawMark(context: Context, box: Box, isBetter: boolean, chance: number): void {
  const radius = isBetter ? box.width / 2 + 6 : 8;
  fillBox(context, inset(box, -6), COLOURS.text, radius);
  fillBox(context, inset(box, -2), isBetter ? COLOURS.good : COLOURS.alert, radius - 4);
  const { x, y } = centreOf(box);
  drawText(context, String(chance), x, y, { size: Math.round(box.width * 0.5), align: 'centre' });
}

function drawChoice(context: Context, isBetter: boolean, square: number, chance: number, language: Language): void {
  const x = isBetter ? 368 : 16;
  fillBox(context, { x, y: 68, width: 336, height: 96 }, COLOURS.panel, 12);
  drawMark(context, squareAround({ x: x + 50, y: 116 }, 56), isBetter, chance);
  const title = text(language, isBetter ? 'review-better' : 'review-fired');
  drawText(context, title, x + 102, 95, { size: 25, colour: COLOURS.muted, maxWidth: 224 });
  drawText(context, makeSquare(square), x + 102, 134, { size: 38 });
}

export function chanceMapPicture(costly: CostlyShot, place: number, language: Language): Picture {
  const { turn, shot, earlier, map, better } = costly;
  const highest = Math.max(1, ...map);
  return pictureOf(912, (context) => {
    drawTag(context, String(place), { x: 38, y: 34 }, { size: 30, colour: COLOURS.ink, fill: COLOURS.gold });
    drawText(context, text(language, 'review-map-title', { turn }), 70, 34, { size: 32, maxWidth: 630 });
    drawChoice(context, false, shot.at, map[shot.at] ?? 0, language);
    drawChoice(context, true, better, map[better] ?? 0, language);
    drawColumnNumbers(context, GRID, 26, 22);
    drawRowLetters(context, GRID, ROWS, 26, 26);
    for (const [square, chance] of map.entries()) {
      const box = squareBox(GRID, square);
      const tried = earlier.find(({ at }) => at === square);
      const heat = HEAT[Math.round((chance / highest) * (HEAT.length - 1))] ?? HEAT[0];
      fillBox(context, inset(box, 1), tried ? SEA.shade : heat, 5);
      const { x, y } = centreOf(box);
      const colour = chance === 0 ? COLOURS.line : COLOURS.ink;
      if (tried) drawAnswer(context, tried.answer, inset(box, 5));
      else drawText(context, String(chance), x, y, { size: 27, colour, align: 'centre' });
    }
    for (const square of [shot.at, better]) {
      const box = squareBox(GRID, square);
      outlineBox(context, inset(box, -7), COLOURS.ink, square === better ? 39 : 11, 4);
      drawMark(context, inset(box, 2), square === better, map[square] ?? 0);
    }
    const key = { size: 25, colour: COLOURS.muted, align: 'centre', maxWidth: 688 } as const;
    drawText(context, text(language, 'review-map-caption'), 360, 884, key);
  });
}
