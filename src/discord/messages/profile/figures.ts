import type { Context } from '../../../drawing/backend.js';
import type { Box } from '../../../drawing/geometry.js';
import { drawDisc, fillBox, fillPath, fillPolygon, strokePath } from '../../../drawing/shapes.js';
import { drawText } from '../../../drawing/text.js';
import { COLOURS } from '../../../drawing/theme.js';
import type { RatingHistory } from '../../../manager/results/profile.js';
import { countOf, type Results } from '../../../manager/results/profile-records.js';
import { NEWCOMER_POINTS } from '../../../manager/results/ratings.js';

export const RESULT_COLOURS = { wins: '#6fdcb0', draws: COLOURS.muted, losses: '#ff9d85' } as const;
export const RESULT_KINDS = ['wins', 'draws', 'losses'] as const;
const CURVE = { line: '#8cc4ff', area: '#354a78' };
const SILVER = '#d5dcec';
/** A change of a few points must not fill the chart. */
const LEAST_SPAN = 120;

/** Wins, draws and losses, from left to right. */
export function drawShares(context: Context, box: Box, results: Results): void {
  const kinds = RESULT_KINDS.filter((kind) => results[kind] > 0);
  const gap = 4;
  const free = box.width - kinds.length * (box.height + gap) + gap;
  let { x } = box;
  for (const kind of kinds) {
    const width = box.height + (free * results[kind]) / countOf(results);
    fillBox(context, { ...box, x, width }, RESULT_COLOURS[kind], box.height / 2);
    x += width + gap;
  }
}

/** The dotted line is a newcomer's rating. */
export function drawCurve(context: Context, box: Box, { curve }: RatingHistory): void {
  const all = curve.map(([, points]) => points);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const span = Math.max(LEAST_SPAN, high - low);
  const yOf = (points: number): number => box.y + (box.height - 10) * (0.5 - (points - (low + high) / 2) / span);
  const results = curve.at(-1)?.[0] || 1;
  const corners = curve.map(([after, points]) => [box.x + (box.width * after) / results, yOf(points)] as const);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  fillPolygon(context, CURVE.area, ...corners, [right, bottom], [box.x, bottom]);
  for (let x = box.x; x < right; x += 12)
    fillBox(context, { x, y: Math.round(yOf(NEWCOMER_POINTS)) - 1, width: 4, height: 2 }, COLOURS.muted);
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  strokePath(context, CURVE.line, 4);
  drawDisc(context, right, yOf(all.at(-1) ?? low), 7, COLOURS.gold);
}

/** A cup about 56 px square, centred on the point, with the rank on it. */
export function drawCup(context: Context, x: number, y: number, rank: number): void {
  const colour = rank === 1 ? COLOURS.gold : SILVER;
  for (const side of [-1, 1]) {
    context.beginPath();
    context.arc(x + side * 18, y - 12, 9, 0, 2 * Math.PI);
    strokePath(context, colour, 4);
  }
  context.beginPath();
  context.moveTo(x - 19, y - 27);
  context.lineTo(x + 19, y - 27);
  context.arc(x, y - 7, 19, 0, Math.PI);
  fillPath(context, colour);
  fillBox(context, { x: x - 4, y: y + 10, width: 8, height: 12 }, colour);
  fillBox(context, { x: x - 15, y: y + 20, width: 30, height: 7 }, colour, 3);
  drawText(context, String(rank), x, y - 9, { size: 27, colour: COLOURS.ink, align: 'centre' });
}
