import type { Context } from '../../drawing/backend.js';
import type { Point } from '../../drawing/geometry.js';
import { type Picture, pictureOf } from '../../drawing/picture.js';
import { drawDisc, drawLine, drawTag, fillBox, fillPolygon, strokePath } from '../../drawing/shapes.js';
import { drawText } from '../../drawing/text.js';
import { COLOURS, WIDTH } from '../../drawing/theme.js';
import type { Language } from '../../i18n/text.js';
import { sdkText } from '../default-words.js';
import { REVIEW_COLOURS } from '../review-colours.js';
import type { StandardFindings } from './findings.js';

const PLOT = { x: 92, y: 96, width: 596, height: 280 };
const PARTS_TOP = 456;
const ROW = 54;
const BARS = { x: 350, width: 236 };
const CURVE = '#a9d0ff';
const UNDER_CURVE = '#34548c';

interface Part {
  readonly label: string;
  readonly value: string;
  readonly from: number;
  readonly to: number;
  readonly isChange: boolean;
}

/** The sum that leads from the first chance to the result, line by line. */
export function partsOf({ parts, result }: StandardFindings, language: Language): Part[] {
  const level = (label: string, chance: number): Part => {
    return { label, value: sdkText(language, 'review-percent', { chance }), from: 0, to: chance, isChange: false };
  };
  let reached = parts.start;
  const changes = (['choices', 'luck', 'early'] as const)
    .filter((name) => name !== 'early' || parts.early !== 0)
    .map((name): Part => {
      const [from, change] = [reached, parts[name]];
      reached += change;
      const value = change === 0 ? '0' : `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
      return { label: sdkText(language, `review-part-${name}`), value, from, to: reached, isChange: true };
    });
  return [
    level(sdkText(language, 'review-part-start'), parts.start),
    ...changes,
    level(sdkText(language, `review-result-${result}`), parts.end),
  ];
}

export function drawSummary(findings: StandardFindings, language: Language): Picture {
  const parts = partsOf(findings, language);
  return pictureOf(PARTS_TOP + parts.length * ROW + 32, (context) => {
    drawText(context, sdkText(language, 'review-chart'), 24, 40, { size: 34, maxWidth: WIDTH - 48 });
    drawAxes(context, findings.curve.length - 1, language, () => drawArea(context, findings));
    drawCurve(context, findings);
    drawParts(context, parts);
  });
}

function placeOf(index: number, moves: number, chance: number): Point {
  return { x: PLOT.x + (PLOT.width * index) / moves, y: PLOT.y + PLOT.height * (1 - chance / 100) };
}

const placesOf = ({ curve }: StandardFindings): Point[] =>
  curve.map((chance, index) => placeOf(index, curve.length - 1, chance));

function drawArea(context: Context, findings: StandardFindings): void {
  const bottom = PLOT.y + PLOT.height;
  const corners = placesOf(findings).map(({ x, y }) => [x, y] as const);
  fillPolygon(context, UNDER_CURVE, [PLOT.x, bottom], ...corners, [PLOT.x + PLOT.width, bottom]);
}

function drawAxes(context: Context, moves: number, language: Language, drawUnder: () => void): void {
  const style = { size: 22, colour: COLOURS.muted };
  fillBox(context, PLOT, COLOURS.panel);
  drawUnder();
  for (const chance of [0, 50, 100]) {
    const { x, y } = placeOf(0, moves, chance);
    drawLine(context, { x, y }, { x: x + PLOT.width, y }, COLOURS.line, 2);
    drawText(context, sdkText(language, 'review-percent', { chance }), x - 12, y, { ...style, align: 'right' });
  }
  const step = [1, 2, 5, 10, 20, 50].find((each) => moves / each <= 8) ?? 100;
  const below = PLOT.y + PLOT.height + 28;
  for (let turn = step; turn <= moves; turn += step) {
    drawText(context, String(turn), placeOf(turn - 1, moves, 0).x, below, { ...style, align: 'centre' });
  }
  const middle = PLOT.x + PLOT.width / 2;
  drawText(context, sdkText(language, 'review-axis'), middle, below + 28, { ...style, align: 'centre' });
}

function drawCurve(context: Context, findings: StandardFindings): void {
  const places = placesOf(findings);
  context.save();
  context.lineJoin = 'round';
  context.beginPath();
  for (const { x, y } of places) context.lineTo(x, y);
  strokePath(context, CURVE, 5);
  context.restore();
  const tags: Point[] = [];
  for (const { turn } of findings.mistakes) {
    const at = places[turn - 1];
    if (!at) continue;
    const free = (y: number): boolean => tags.every((tag) => Math.hypot(tag.x - at.x, tag.y - y) > 38);
    const inside = (y: number): boolean => y > PLOT.y - 14 && y < PLOT.y + PLOT.height - 10;
    const y = [-38, 38, -78, 78, -118, 118].map((shift) => at.y + shift).find((each) => inside(each) && free(each));
    const tag = { x: at.x, y: y ?? at.y };
    tags.push(tag);
    drawLine(context, at, tag, COLOURS.gold, 3);
    drawDisc(context, at.x, at.y, 7, COLOURS.gold);
  }
  for (const [index, tag] of tags.entries()) {
    drawTag(context, String(index + 1), tag, { size: 28, colour: COLOURS.ink, fill: COLOURS.gold });
  }
}

function drawParts(context: Context, parts: readonly Part[]): void {
  fillBox(context, { x: 16, y: PARTS_TOP, width: WIDTH - 32, height: parts.length * ROW + 16 }, COLOURS.panel, 12);
  const low = Math.min(0, ...parts.map(({ to }) => to));
  const high = Math.max(100, ...parts.map(({ to }) => to));
  const xOf = (value: number): number => Math.round(BARS.x + (BARS.width * (value - low)) / (high - low));
  for (const [index, { label, value, from, to, isChange }] of parts.entries()) {
    const y = PARTS_TOP + 8 + ROW * (index + 0.5);
    const colour = isChange ? (to < from ? REVIEW_COLOURS.loss : REVIEW_COLOURS.gain) : CURVE;
    if (index < parts.length - 1) drawLine(context, { x: xOf(to), y }, { x: xOf(to), y: y + ROW }, COLOURS.line, 2);
    const width = Math.max(4, Math.abs(xOf(to) - xOf(from)));
    fillBox(context, { x: xOf(Math.min(from, to)), y: y - 15, width, height: 30 }, colour);
    drawText(context, label, 32, y, { size: 27, colour: isChange ? COLOURS.text : COLOURS.muted, maxWidth: 304 });
    drawText(context, value, WIDTH - 32, y, { size: 30, colour, align: 'right', maxWidth: 92 });
  }
}
