import type { Context } from '../../../drawing/backend.js';
import {
  centreOf,
  drawDisc,
  drawLine,
  fillBox,
  fillPath,
  inset,
  outlineBox,
  strokePath,
} from '../../../drawing/shapes.js';
import { around, type Box, type Point, stamp } from '../../../drawing/sprites.js';
import { COLOURS } from '../../../drawing/theme.js';
import type { Answer } from '../rules/types.js';

export const SEA = { light: '#d6eefb', shade: '#c2e2f5', splash: '#2f6ea8' } as const;
const STEEL = { hull: '#7c89a8', edge: '#39456a', deck: '#c3cbdf' } as const;
const FLAME = '#e0301e';
const SPIKES = 8;

export const squareAround = ({ x, y }: Point, size: number): Box => ({
  x: x - size / 2,
  y: y - size / 2,
  width: size,
  height: size,
});

export function drawCross(context: Context, { x, y }: Point, reach: number, colour: string, thickness: number): void {
  drawLine(context, { x: x - reach, y: y - reach }, { x: x + reach, y: y + reach }, colour, thickness);
  drawLine(context, { x: x - reach, y: y + reach }, { x: x + reach, y: y - reach }, colour, thickness);
}

function drawBurst(context: Context, size: number): void {
  context.beginPath();
  for (let corner = 0; corner < 2 * SPIKES; corner++) {
    const radius = size * (corner % 2 === 0 ? 0.48 : 0.29);
    const angle = (corner * Math.PI) / SPIKES;
    context.lineTo(radius * Math.sin(angle), radius * Math.cos(angle));
  }
  context.closePath();
  context.lineJoin = 'round';
  strokePath(context, COLOURS.text, size / 14);
  fillPath(context, FLAME);
  drawDisc(context, 0, 0, size * 0.14, COLOURS.gold);
}

/** A dot, a burst or a cross: the shape alone tells the answer. */
export function drawAnswer(context: Context, answer: Answer, square: Box): void {
  const size = square.width;
  const middle = { x: 0, y: 0 };
  stamp(context, `answer ${answer} ${size}`, centreOf(square), around(size * 0.6), (own) => {
    if (answer === 'miss') drawDisc(own, middle.x, middle.y, size * 0.17, SEA.splash);
    else if (answer === 'hit') drawBurst(own, size);
    else {
      fillBox(own, squareAround(middle, size * 0.88), COLOURS.ink, size / 5);
      drawCross(own, middle, size * 0.2, COLOURS.text, size / 7);
    }
  });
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

/** A hull with a pointed bow, along the longer side of the box. */
export function traceHull(context: Context, box: Box): void {
  const { x, y } = centreOf(box);
  const half = Math.max(box.width, box.height) / 2;
  const beam = Math.min(box.width, box.height) / 2;
  context.save();
  context.translate(x, y);
  if (box.height > box.width) context.rotate(-Math.PI / 2);
  context.beginPath();
  context.moveTo(beam - half, -beam);
  context.lineTo(half - 2 * beam, -beam);
  context.bezierCurveTo(half - beam, -beam, half - beam / 3, -beam / 2, half, 0);
  context.bezierCurveTo(half - beam / 3, beam / 2, half - beam, beam, half - 2 * beam, beam);
  context.lineTo(beam - half, beam);
  context.bezierCurveTo(-half - beam / 3, beam, -half - beam / 3, -beam, beam - half, -beam);
  context.closePath();
  context.restore();
}

/** The box is the squares that the ship covers. */
export function drawShip(context: Context, box: Box): void {
  const size = Math.min(box.width, box.height);
  traceHull(context, inset(box, size * 0.1));
  fillPath(context, STEEL.hull);
  context.lineJoin = 'round';
  strokePath(context, STEEL.edge, Math.max(2, size / 18));
  for (let x = box.x + size / 2; x < box.x + box.width; x += size) {
    for (let y = box.y + size / 2; y < box.y + box.height; y += size) drawDisc(context, x, y, size * 0.12, STEEL.deck);
  }
}
