import { drawableName } from '../../../drawing/names.js';
import type { Language } from '../../../i18n/text.js';
import {
  COLOURS,
  type Context,
  drawLine,
  drawText,
  drawToken,
  fillBox,
  type Picture,
  type Point,
  pictureOf,
  seatStyle,
  strokePath,
  textWidth,
  WIDTH,
} from '../../../sdk/index.js';
import { beansText } from '../text.js';
import { INNER, MARGIN } from './header.js';
import { drawBean } from './icons.js';

const HEIGHT = 560;
const TOP = 104;
const BOTTOM = 462;
const LABEL_HEIGHT = 62;
const SAMPLE_WIDTH = 62;
/** On a more jagged curve the dashes could not be told apart. */
const MAX_POINTS = 50;
const AXIS = { size: 23, colour: COLOURS.muted } as const;
const DASHES = [[], [16, 9], [4, 6], [20, 6, 4, 6], [9, 9], [22, 6, 4, 6, 4, 6]];

/** A whole step of 1, 2 or 5 times a power of ten that covers `most` in at most `steps`. */
function roundStep(most: number, steps: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / steps)));
  return power * ([1, 2, 5].find((factor) => factor * power * steps >= most) ?? 10);
}

/** Heights as near as can be to those `wanted` (from the top down), with room for a label at each. */
function spreadLabels(wanted: readonly number[]): number[] {
  let above = TOP - LABEL_HEIGHT;
  return wanted.map((y, rank) => {
    above = Math.min(Math.max(y, above + LABEL_HEIGHT), BOTTOM - (wanted.length - 1 - rank) * LABEL_HEIGHT);
    return above;
  });
}

function drawCurve(context: Context, people: number, points: readonly Point[]): void {
  context.save();
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.setLineDash(DASHES[people] ?? []);
  context.lineCap = 'butt';
  context.lineJoin = 'round';
  strokePath(context, seatStyle(people).light, 5);
  context.restore();
}

/** A seed that lost letters would mislead, so it is shown whole or not at all. */
function drawSeed(context: Context, seed: string, language: Language): void {
  const line = beansText(language, 'film-seed', { seed });
  if (drawableName(seed, '') !== seed || textWidth(line, 20) > INNER) return;
  drawText(context, line, WIDTH / 2, HEIGHT - 21, { ...AXIS, size: 20, align: 'centre' });
}

/** `scores` has a row for each turn played. */
export function chartPicture(
  scores: readonly ArrayLike<number>[],
  names: readonly string[],
  seed: string,
  language: Language,
): Picture {
  const turns = Math.max(1, scores.length);
  const scoreAt = (turn: number, people: number): number => scores[turn - 1]?.[people] ?? 0;
  const ranked = names
    .map((name, people) => ({ name, people, score: scoreAt(turns, people) }))
    .sort((one, other) => other.score - one.score);
  const best = Math.max(1, ranked[0]?.score ?? 0);
  const step = roundStep(best, 6);
  const ceiling = Math.ceil(best / step) * step;
  const scoreWidth = Math.max(...ranked.map(({ score }) => textWidth(String(score), 28)));
  const nameWidth = Math.max(scoreWidth + 8 + SAMPLE_WIDTH, ...names.map((name) => Math.min(150, textWidth(name, 24))));
  const left = MARGIN + 26 + Math.ceil(textWidth(String(ceiling), AXIS.size));
  const right = Math.floor(WIDTH - MARGIN - 84 - nameWidth);
  const xOf = (turn: number): number => left + ((right - left) * turn) / turns;
  const yOf = (score: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * score) / ceiling);

  const drawAxes = (context: Context): void => {
    for (let score = 0; score <= ceiling; score += step) {
      fillBox(context, { x: left, y: yOf(score) - 1, width: right - left, height: 2 }, COLOURS.line);
      drawText(context, String(score), left - 12, yOf(score), { ...AXIS, align: 'right' });
    }
    const stride = roundStep(turns, turns < 10_000 ? 5 : 3);
    for (let turn = 0; turn <= turns; turn += stride) {
      drawText(context, turn === 0 ? beansText(language, 'film-turns') : String(turn), xOf(turn), BOTTOM + 32, {
        ...AXIS,
        align: 'centre',
      });
    }
  };

  return pictureOf(HEIGHT, (context) => {
    fillBox(context, { x: MARGIN, y: 66, width: INNER, height: HEIGHT - 108 }, COLOURS.panel, 14);
    drawBean(context, { x: 38, y: 35 }, 17);
    drawText(context, beansText(language, 'film-chart'), 66, 35, { size: 32 });
    drawSeed(context, seed, language);
    drawAxes(context);
    const count = Math.min(turns, MAX_POINTS);
    const samples = Array.from({ length: count + 1 }, (_, index) => Math.round((index * turns) / count));
    const heights = spreadLabels(ranked.map(({ score }) => yOf(score)));
    ranked.forEach(({ name, people, score }, rank) => {
      const { light } = seatStyle(people);
      const y = heights[rank] ?? BOTTOM;
      const points = samples.map((turn) => ({ x: xOf(turn), y: yOf(scoreAt(turn, people)) }));
      drawCurve(context, people, points);
      // Grey, so that nobody takes it for the curve's last leap.
      drawLine(context, { x: right + 6, y: yOf(score) }, { x: right + 22, y }, COLOURS.line, 2);
      fillBox(context, { x: right - 6, y: yOf(score) - 6, width: 12, height: 12 }, light, 6);
      drawToken(context, people, { x: right + 44, y }, 17);
      drawText(context, name, right + 72, y - 14, { size: 24, colour: light, maxWidth: nameWidth + 1 });
      drawText(context, String(score), right + 72, y + 13, { size: 28 });
      const sample = [0, SAMPLE_WIDTH].map((along) => ({ x: right + 80 + scoreWidth + along, y: y + 13 }));
      drawCurve(context, people, sample);
    });
  });
}
