import {
  COLOURS,
  type Context,
  drawLine,
  drawTag,
  drawText,
  drawToken,
  fillBox,
  type Language,
  nameOf,
  type Picture,
  pictureOf,
  REVIEW_COLOURS,
  type Scene,
  textWidth,
  WIDTH,
} from '../../../sdk/index.js';
import { type Findings, type Rates, ratesOf } from '../review/findings.js';
import { text } from '../text.js';
import { drawAnswer, squareAround } from './marks.js';

const PLOT = { x: 92, y: 118, width: 612, height: 240 };
const TABLE_TOP = 468;
const ROW = 54;
const COLUMNS = [430, 612] as const;
const CHOSEN = '#a9d0ff';
const SMALL = { size: 23, colour: COLOURS.muted };

/** The sum that leads from the best squares to the hits made, line by line. */
export function rateLines(rates: Rates, language: Language): { label: string; value: string; colour: string }[] {
  return (['best', 'choices', 'luck', 'hits'] as const).map((name) => {
    const [label, rate] = [text(language, `review-rate-${name}`), rates[name]];
    if (name === 'best' || name === 'hits')
      return { label, value: text(language, 'review-percent', { chance: rate }), colour: COLOURS.text };
    if (rate === 0) return { label, value: '0', colour: COLOURS.muted };
    return {
      label,
      value: `${rate < 0 ? '−' : '+'}${Math.abs(rate)}`,
      colour: rate < 0 ? REVIEW_COLOURS.loss : REVIEW_COLOURS.gain,
    };
  });
}

const heightOf = (chance: number): number => Math.round(PLOT.y + PLOT.height * (1 - chance / 100));

function drawShots(context: Context, { own, shown }: Findings, language: Language): void {
  const pitch = Math.min(40, PLOT.width / Math.max(1, own.length));
  const middleOf = (turn: number): number => Math.round(PLOT.x + pitch * (turn - 0.5));
  const bottom = heightOf(0);
  fillBox(context, PLOT, COLOURS.panel);
  for (const chance of [0, 50, 100]) {
    const y = heightOf(chance);
    drawLine(context, { x: PLOT.x, y }, { x: PLOT.x + PLOT.width, y }, COLOURS.line, 1);
    drawText(context, text(language, 'review-percent', { chance }), PLOT.x - 10, y, { ...SMALL, align: 'right' });
  }
  const width = Math.max(4, Math.floor(pitch) - 2);
  for (const [index, { chance, best, hit }] of own.entries()) {
    const x = middleOf(index + 1);
    const bar = (level: number, colour: string): void =>
      fillBox(context, { x: x - (width >> 1), y: heightOf(level), width, height: bottom - heightOf(level) }, colour);
    bar(best, COLOURS.line);
    bar(chance, CHOSEN);
    if (hit) drawAnswer(context, 'hit', squareAround({ x, y: heightOf(best) - 13 }, 20));
    if (index === 0 || index % 10 === 9) {
      drawText(context, String(index + 1), Math.min(x, WIDTH - 26), bottom + 24, { ...SMALL, align: 'centre' });
    }
  }
  let lastTag = Number.NEGATIVE_INFINITY;
  const tags = [...shown.entries()].sort(([, one], [, other]) => one.turn - other.turn);
  for (const [order, [index, { turn }]] of tags.entries()) {
    const x = middleOf(turn);
    lastTag = Math.min(Math.max(x, lastTag + 38), WIDTH - 24 - 38 * (tags.length - 1 - order));
    drawLine(context, { x, y: bottom }, { x, y: PLOT.y }, COLOURS.gold, 2);
    drawLine(context, { x, y: PLOT.y }, { x: lastTag, y: PLOT.y - 30 }, COLOURS.gold, 2);
    const style = { size: 28, colour: COLOURS.ink, fill: COLOURS.gold };
    drawTag(context, String(index + 1), { x: lastTag, y: PLOT.y - 38 }, style);
  }
}

function drawKey(context: Context, language: Language, y: number): void {
  const labels = ['review-fired', 'review-key-best', 'picture-key-hit'].map((id) => text(language, id));
  const widths = labels.map((label) => textWidth(label, SMALL.size) + 68);
  let x = (WIDTH + 32 - widths.reduce((total, width) => total + width)) / 2;
  for (const [index, colour] of [CHOSEN, COLOURS.line, undefined].entries()) {
    const swatch = squareAround({ x: x + 13, y }, 26);
    if (colour) fillBox(context, swatch, colour, 4);
    else drawAnswer(context, 'hit', swatch);
    drawText(context, labels[index] ?? '', x + 36, y, SMALL);
    x += widths[index] ?? 0;
  }
}

function drawRates(context: Context, { seat, own, rival }: Findings, scene: Scene): void {
  const rowAt = (row: number): number => TABLE_TOP + 8 + ROW * (row + 0.5);
  fillBox(context, { x: 16, y: TABLE_TOP, width: WIDTH - 32, height: 5 * ROW + 16 }, COLOURS.panel, 12);
  fillBox(context, { x: 32, y: rowAt(3.5) - 1, width: WIDTH - 64, height: 2 }, COLOURS.line);
  drawText(context, text(scene.language, 'review-rate-title'), 32, rowAt(0), { ...SMALL, maxWidth: 300 });
  for (const [index, aims] of [own, rival].entries()) {
    const [x, side] = [COLUMNS[index] ?? 0, index === 0 ? seat : 1 - seat];
    const name = nameOf(side, scene);
    const left = x - (Math.min(130, textWidth(name, 26)) + 40) / 2;
    drawToken(context, side, { x: left + 15, y: rowAt(0) }, 15);
    drawText(context, name, left + 40, rowAt(0), { size: 26, maxWidth: 130 });
    for (const [row, { label, value, colour }] of rateLines(ratesOf(aims), scene.language).entries()) {
      if (index === 0) drawText(context, label, 32, rowAt(row + 1), { size: 28, maxWidth: 330 });
      drawText(context, aims.length > 0 ? value : '–', x, rowAt(row + 1), { size: 32, colour, align: 'centre' });
    }
  }
}

export function summaryPicture(findings: Findings, scene: Scene): Picture {
  return pictureOf(TABLE_TOP + 5 * ROW + 32, (context) => {
    drawText(context, text(scene.language, 'review-chart'), 24, 34, { size: 32, maxWidth: WIDTH - 48 });
    drawShots(context, findings, scene.language);
    drawKey(context, scene.language, 430);
    drawRates(context, findings, scene);
  });
}
