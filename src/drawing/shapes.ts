import type { Context } from './backend.js';
import type { Box, Point } from './geometry.js';
import { around, stamp } from './sprites.js';
import { drawText, textWidth } from './text.js';
import { COLOURS, SMALLEST_LETTERED, seatStyle } from './theme.js';

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function inset(box: Box, by: number): Box {
  return { x: box.x + by, y: box.y + by, width: box.width - 2 * by, height: box.height - 2 * by };
}

export function fillPath(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}

export function strokePath(context: Context, colour: string, thickness: number): void {
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.stroke();
}

/** The fill covers the inner half of the outline. */
export function fillOutlined(context: Context, fill: string, outline: string, thickness: number): void {
  strokePath(context, outline, thickness);
  fillPath(context, fill);
}

export function fillPolygon(context: Context, colour: string, ...corners: (readonly [x: number, y: number])[]): void {
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  fillPath(context, colour);
}

export function fillBox(context: Context, box: Box, colour: string, radius = 0): void {
  context.fillStyle = colour;
  if (radius === 0) {
    context.fillRect(box.x, box.y, box.width, box.height);
    return;
  }
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radius);
  context.fill();
}

/** The line lies inside the box. */
export function outlineBox(context: Context, box: Box, colour: string, radius: number, thickness: number): void {
  const { x, y, width, height } = inset(box, thickness / 2);
  context.beginPath();
  context.roundRect(x, y, width, height, radius - thickness / 2);
  strokePath(context, colour, thickness);
}

export function drawDisc(context: Context, x: number, y: number, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  fillPath(context, colour);
}

export function drawLine(context: Context, from: Point, to: Point, colour: string, thickness: number): void {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.lineCap = 'round';
  strokePath(context, colour, thickness);
}

export function drawCross(context: Context, { x, y }: Point, reach: number, colour: string, thickness: number): void {
  drawLine(context, { x: x - reach, y: y - reach }, { x: x + reach, y: y + reach }, colour, thickness);
  drawLine(context, { x: x - reach, y: y + reach }, { x: x + reach, y: y - reach }, colour, thickness);
}

/** An arrow no longer than its head is a plain triangle. */
export function drawArrow(context: Context, from: Point, to: Point, colour: string, thickness: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const head = thickness * 2.2;
  context.save();
  context.translate(to.x, to.y);
  context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  if (length > head) drawLine(context, { x: thickness / 2 - length, y: 0 }, { x: -head, y: 0 }, colour, thickness);
  fillPolygon(context, colour, [0, 0], [-head, -head * 0.72], [-head, head * 0.72]);
  context.restore();
}

export interface TagStyle {
  readonly size: number;
  readonly colour: string;
  readonly fill: string;
}

/** A word on a pill, centred on `at`. */
export function drawTag(context: Context, text: string, at: Point, { size, colour, fill }: TagStyle): void {
  const halfHeight = Math.round(size * 0.6);
  const half = text.length === 1 ? halfHeight : Math.ceil(textWidth(text, size) / 2 + size * 0.35);
  const box = { x: -half, y: -halfHeight, width: 2 * half, height: 2 * halfHeight };
  stamp(context, `tag ${size} ${colour} ${fill} ${text}`, at, inset(box, -2), (own) => {
    fillBox(own, box, fill, halfHeight - 2);
    drawText(own, text, 0, 0, { size, colour, align: 'centre' });
  });
}

function traceToken(context: Context, seat: number, radius: number): void {
  const { shape } = seatStyle(seat);
  context.beginPath();
  if (shape === 'circle') {
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    return;
  }
  const half = radius * 0.9;
  context.save();
  if (shape === 'diamond') context.rotate(Math.PI / 4);
  context.roundRect(-half, -half, 2 * half, 2 * half, radius * 0.3);
  context.restore();
}

/** A seat's piece: its own shape, colour and letter. */
export function drawToken(context: Context, seat: number, at: Point, radius: number): void {
  const { colour, letter } = seatStyle(seat);
  stamp(context, `token ${seat} ${radius}`, at, around(radius * 1.2 + 2), (own) => {
    traceToken(own, seat, radius);
    fillPath(own, COLOURS.text);
    traceToken(own, seat, radius - Math.max(2.5, radius / 10));
    fillPath(own, colour);
    if (radius < SMALLEST_LETTERED) return;
    drawText(own, letter, 0, 0, { size: Math.round(radius * 1.2), align: 'centre' });
  });
}

/** The outline of a piece that is no longer there. */
export function drawGhost(context: Context, seat: number, at: Point, radius: number, colour: string): void {
  stamp(context, `ghost ${seat} ${radius} ${colour}`, at, around(radius * 1.2 + 3), (own) => {
    traceToken(own, seat, radius);
    strokePath(own, colour, Math.max(1.5, radius / 5));
  });
}

/** A blank playing card. */
export function drawCardFace(context: Context, box: Box): void {
  const radius = box.width / 9;
  fillBox(context, box, COLOURS.cardEdge, radius);
  fillBox(context, { ...box, height: box.height - 5 }, COLOURS.paper, radius);
}
