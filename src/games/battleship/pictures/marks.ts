import {
  type Box,
  COLOURS,
  type Context,
  centreOf,
  drawCross,
  drawDisc,
  fillBox,
  fillOutlined,
  inset,
  outlineBox,
  type Point,
} from '../../../sdk/index.js';
import type { Answer } from '../rules/types.js';

export const SEA = { light: '#d6eefb', shade: '#c2e2f5', splash: '#2f6ea8' } as const;
const FLAME = '#e0301e';
const SPIKES = 8;

export const squareAround = ({ x, y }: Point, size: number): Box => ({
  x: x - size / 2,
  y: y - size / 2,
  width: size,
  height: size,
});

function drawBurst(context: Context, size: number): void {
  context.beginPath();
  for (let corner = 0; corner < 2 * SPIKES; corner++) {
    const radius = size * (corner % 2 === 0 ? 0.48 : 0.29);
    const angle = (corner * Math.PI) / SPIKES;
    context.lineTo(radius * Math.sin(angle), radius * Math.cos(angle));
  }
  context.closePath();
  context.lineJoin = 'round';
  fillOutlined(context, FLAME, COLOURS.text, size / 14);
  drawDisc(context, 0, 0, size * 0.14, COLOURS.gold);
}

/** A dot, a burst or a cross: the shape alone tells the answer. */
export function drawAnswer(context: Context, answer: Answer, square: Box): void {
  const size = square.width;
  const middle = { x: 0, y: 0 };
  const { x, y } = centreOf(square);
  context.save();
  context.translate(Math.round(x), Math.round(y));
  if (answer === 'miss') drawDisc(context, middle.x, middle.y, size * 0.17, SEA.splash);
  else if (answer === 'hit') drawBurst(context, size);
  else {
    fillBox(context, squareAround(middle, size * 0.88), COLOURS.ink, size / 5);
    drawCross(context, middle, size * 0.2, COLOURS.text, size / 7);
  }
  context.restore();
}

export function drawTarget(context: Context, square: Box): void {
  outlineBox(context, inset(square, -5), COLOURS.ink, 10, 7);
  outlineBox(context, inset(square, -3.5), COLOURS.gold, 8.5, 4);
}

/** A sample square, for a key. */
export function drawSwatch(context: Context, mark: Answer | 'last', square: Box): void {
  fillBox(context, square, SEA.light, square.width / 5);
  if (mark === 'last') drawTarget(context, square);
  else drawAnswer(context, mark, square);
}
