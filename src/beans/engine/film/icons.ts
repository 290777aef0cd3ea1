import { around, stamp } from '../../../drawing/sprites.js';
import {
  COLOURS,
  type Context,
  drawDisc,
  drawGhost,
  drawLine,
  drawText,
  drawToken,
  fillBox,
  fillOutlined,
  type Point,
  SMALLEST_LETTERED,
  seatStyle,
} from '../../../sdk/index.js';
import { NONE } from '../world.js';

const WOOD = '#8a5224';

/** Drawn around (0, 0), within about ten units each way. */
function icon(context: Context, name: string, at: Point, radius: number, paint: (context: Context) => void): void {
  stamp(context, `beans ${name} ${radius}`, at, around(radius * 1.3 + 1), (own) => {
    own.scale(radius / 10, radius / 10);
    own.lineJoin = 'round';
    paint(own);
  });
}

export function drawSprout(context: Context, at: Point, radius: number): void {
  icon(context, 'sprout', at, radius, (own) => {
    drawLine(own, { x: 0, y: 0 }, { x: 0, y: 8 }, '#14602c', 3);
    own.beginPath();
    for (const way of [-1, 1]) {
      own.moveTo(0, 3);
      own.bezierCurveTo(0, -5, 4 * way, -7, 9 * way, -7);
      own.bezierCurveTo(9 * way, -1, 6 * way, 3, 0, 3);
    }
    fillOutlined(own, '#27a043', '#14602c', 2);
  });
}

export function drawBean(context: Context, at: Point, radius: number): void {
  icon(context, 'bean', at, radius, (own) => {
    own.rotate(-0.6);
    own.beginPath();
    own.moveTo(0, -4);
    own.bezierCurveTo(3, -4, 4, -7, 7.5, -5);
    own.bezierCurveTo(12, -1, 7, 6.5, 0, 6.5);
    own.bezierCurveTo(-7, 6.5, -12, -1, -7.5, -5);
    own.bezierCurveTo(-4, -7, -3, -4, 0, -4);
    fillOutlined(own, COLOURS.gold, '#6b3305', 3.4);
  });
}

export function drawCotton(context: Context, at: Point, radius: number): void {
  icon(context, 'cotton', at, radius, (own) => {
    fillBox(own, { x: -8, y: -8, width: 16, height: 16 }, '#b2b0bc', 2);
    fillBox(own, { x: -8, y: -8, width: 16, height: 12.5 }, COLOURS.text, 2);
  });
}

/** The roof has its owner's colour. */
export function drawWell(context: Context, owner: number, at: Point, radius: number): void {
  icon(context, `well ${owner}`, at, radius, (own) => {
    for (const x of [-5.5, 5.5]) drawLine(own, { x, y: -5 }, { x, y: 3 }, WOOD, 2);
    drawLine(own, { x: 0, y: -5 }, { x: 0, y: -1.5 }, WOOD, 0.9);
    fillBox(own, { x: -1.7, y: -1.8, width: 3.4, height: 3 }, WOOD, 0.8);
    own.beginPath();
    own.roundRect(-7, 3, 14, 6.5, 1.5);
    fillOutlined(own, COLOURS.muted, COLOURS.ink, 2.2);
    fillBox(own, { x: -7, y: 5.9, width: 14, height: 0.7 }, COLOURS.line);
    for (const x of [-2.7, 2]) fillBox(own, { x, y: 3, width: 0.7, height: 3 }, COLOURS.line);
    fillBox(own, { x: -0.35, y: 6.5, width: 0.7, height: 3 }, COLOURS.line);
    own.beginPath();
    own.moveTo(-9.5, -4.5);
    own.lineTo(-5.5, -10);
    own.lineTo(5.5, -10);
    own.lineTo(9.5, -4.5);
    own.closePath();
    fillOutlined(own, owner === NONE ? '#8d97b5' : seatStyle(owner).colour, COLOURS.ink, 2.4);
  });
}

/** A seat's token, lettered however small it is: two seats may share a shape. */
export function drawSphere(context: Context, people: number, at: Point, radius: number): void {
  // A token's white rim would be lost on cotton.
  drawGhost(context, people, at, radius + 0.5, COLOURS.ink);
  drawToken(context, people, at, radius);
  if (radius >= SMALLEST_LETTERED) return;
  const style = { size: Math.round(radius * 1.35), align: 'centre' } as const;
  drawText(context, seatStyle(people).letter, Math.round(at.x), Math.round(at.y), style);
}

export function drawSeason(context: Context, rainy: boolean, at: Point, radius: number): void {
  icon(context, `season ${rainy}`, at, radius, (own) => {
    if (rainy) {
      for (const x of [-4, 1, 6]) drawLine(own, { x, y: 5 }, { x: x - 2, y: 9 }, '#6cc4f0', 1.8);
      drawDisc(own, -5.5, -1.5, 4, COLOURS.muted);
      drawDisc(own, 0, -3.5, 6, COLOURS.muted);
      drawDisc(own, 5.5, -1.5, 4, COLOURS.muted);
      return;
    }
    drawDisc(own, 0, 0, 5, COLOURS.gold);
    for (let ray = 0; ray < 8; ray++) {
      drawLine(own, { x: 7.3, y: 0 }, { x: 9.3, y: 0 }, COLOURS.gold, 1.6);
      own.rotate(Math.PI / 4);
    }
  });
}
