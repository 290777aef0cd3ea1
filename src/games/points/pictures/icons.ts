import {
  COLOURS,
  type Context,
  drawDisc,
  drawLine,
  fillBox,
  fillPath,
  reusable,
  strokePath,
} from '../../../sdk/index.js';
import { actionOf, groupOf } from '../rules/cards.js';
import { Action, type Card } from '../rules/types.js';

const RED = '#f5402c';
const GREEN = '#22c77e';
const STEEL = '#c5cde0';
/** Icons are designed on a disc of this radius. */
const UNIT = 50;

function trafficLight(context: Context, broken: boolean): void {
  fillBox(context, { x: -22, y: -40, width: 44, height: 80 }, COLOURS.ink, 18);
  drawDisc(context, 0, -18, broken ? 16 : 10, broken ? RED : COLOURS.line);
  drawDisc(context, 0, 18, broken ? 10 : 16, broken ? COLOURS.line : GREEN);
}

function wheel(context: Context, broken: boolean): void {
  const y = broken ? 3 : 0;
  if (broken) {
    context.beginPath();
    context.arc(0, y, 32, Math.PI, 0);
    context.bezierCurveTo(32, 16, 48, 27, 32, 27);
    context.lineTo(-32, 27);
    context.bezierCurveTo(-48, 27, -32, 16, -32, y);
    fillPath(context, COLOURS.ink);
    drawLine(context, { x: 17, y: -17 }, { x: 28, y: -31 }, RED, 7);
    drawLine(context, { x: 22, y: -37 }, { x: 35, y: -27 }, RED, 7);
  } else drawDisc(context, 0, 0, 38, COLOURS.ink);
  const rim = broken ? 18 : 23;
  drawDisc(context, 0, y, rim, STEEL);
  for (let bolt = 0; bolt < 5; bolt++) {
    const angle = (bolt * 2 * Math.PI) / 5;
    drawDisc(context, rim * 0.56 * Math.sin(angle), y - rim * 0.56 * Math.cos(angle), rim / 5.5, COLOURS.ink);
  }
}

function pump(context: Context, broken: boolean): void {
  fillBox(context, { x: -27, y: -34, width: 42, height: 64 }, COLOURS.ink, 7);
  fillBox(context, { x: -31, y: 25, width: 50, height: 8 }, COLOURS.ink, 3);
  context.beginPath();
  context.moveTo(14, 0);
  context.bezierCurveTo(30, -2, 18, 22, 29, 22);
  context.bezierCurveTo(38, 22, 33, 0, 33, -14);
  context.lineTo(24, -25);
  context.lineCap = 'round';
  strokePath(context, COLOURS.ink, 5);
  fillBox(context, { x: -20, y: -27, width: 28, height: 46 }, broken ? COLOURS.text : GREEN, 3);
  if (!broken) return;
  drawLine(context, { x: -14, y: -14 }, { x: 2, y: 6 }, RED, 6);
  drawLine(context, { x: 2, y: -14 }, { x: -14, y: 6 }, RED, 6);
}

const PAINTERS = { 1: trafficLight, 2: wheel, 3: pump } as const;

/** An attack and its parry show the same thing, broken and then in order. */
export const drawIcon = reusable((context, card: Card, radius: number) => {
  const group = groupOf(card);
  if (!group) return;
  context.scale(radius / UNIT, radius / UNIT);
  drawDisc(context, 0, 0, UNIT, COLOURS.paper);
  PAINTERS[group](context, actionOf(card) === Action.ATTACK);
});

/** Seen from the side, heading right, 84 wide and 46 high around (0, 0). */
export function paintCar(context: Context, body: string, edge: string): void {
  context.beginPath();
  context.moveTo(-40, 13);
  context.bezierCurveTo(-42, -2, -40, -6, -31, -7);
  context.bezierCurveTo(-24, -28, 6, -28, 17, -8);
  context.bezierCurveTo(36, -6, 42, -2, 40, 13);
  context.closePath();
  fillPath(context, body);
  context.lineJoin = 'round';
  strokePath(context, edge, 3);
  drawDisc(context, 33, 1, 3.5, COLOURS.gold);
  for (const x of [-25, 22]) {
    drawDisc(context, x, 14, 10, COLOURS.ink);
    drawDisc(context, x, 14, 4.5, STEEL);
  }
}
