import { COLOURS, seatStyle } from '../../../drawing/theme.js';
import { NONE, type Spot } from '../../engine/world.js';

// The film's icons, drawn around (0, 0) within about ten units each way.

type Context = CanvasRenderingContext2D;

const BEAN = new Path2D('M0-4C3-4 4-7 7.5-5 12-1 7 6.5 0 6.5S-12-1-7.5-5C-4-7-3-4 0-4Z');
const SPROUT = new Path2D('M0 3C0-5 4-7 9-7 9-1 6 3 0 3 0-5-4-7-9-7-9-1-6 3 0 3M-.6 3V8H.6V3Z');
const ROOF = new Path2D('M-9.5-4.5-5.5-10H5.5L9.5-4.5Z');
const POSTS = new Path2D('M-6.5-5h2v8h-2ZM4.5-5h2v8h-2ZM-1.7-2h3.4v3h-3.4Z');
const RIM = new Path2D('M-7 3H7V9.5H-7Z');
const SHAPES = {
  circle: new Path2D('M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0'),
  diamond: new Path2D('M0-11 11 0 0 11-11 0Z'),
  square: new Path2D('M-8-8H8V8H-8Z'),
};

function icon(context: Context, { x, y }: Spot, radius: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(radius / 10, radius / 10);
  context.lineJoin = 'round';
  paint();
  context.restore();
}

function outlined(context: Context, path: Path2D, fillStyle: string, strokeStyle: string, lineWidth: number): void {
  Object.assign(context, { fillStyle, strokeStyle, lineWidth });
  context.stroke(path);
  context.fill(path);
}

export function drawPlant(context: Context, at: Spot, radius: number, ripe: boolean): void {
  icon(context, at, radius, () => {
    if (!ripe) return outlined(context, SPROUT, '#27a043', '#14602c', 2);
    context.rotate(-0.6);
    outlined(context, BEAN, COLOURS.gold, '#6b3305', 3.4);
  });
}

export function drawWell(context: Context, at: Spot, radius: number, owner: number): void {
  icon(context, at, radius, () => {
    outlined(context, POSTS, '#8a5224', '#8a5224', 0.2);
    outlined(context, RIM, COLOURS.muted, COLOURS.ink, 2.2);
    outlined(context, ROOF, owner === NONE ? '#8d97b5' : seatStyle(owner).colour, COLOURS.ink, 2.4);
  });
}

export function drawSphere(
  context: Context,
  at: Spot,
  radius: number,
  people: number,
  label: string,
  chosen: boolean,
): void {
  const { shape, colour } = seatStyle(people);
  const path = SHAPES[shape];
  icon(context, at, radius, () => {
    if (chosen) {
      outlined(context, path, colour, COLOURS.ink, 14);
      outlined(context, path, colour, COLOURS.gold, 11);
    }
    outlined(context, path, colour, COLOURS.ink, 5);
    outlined(context, path, colour, COLOURS.text, 2.4);
    const font = `bold ${label.length > 1 ? 9.5 : 12}px system-ui, sans-serif`;
    Object.assign(context, { font, fillStyle: COLOURS.text, textAlign: 'center', textBaseline: 'middle' });
    context.fillText(label, 0, 0.7);
  });
}

export function drawTag(context: Context, { x, y }: Spot, label: string, colour: string): void {
  Object.assign(context, { font: 'bold 12px system-ui, sans-serif', textAlign: 'center', textBaseline: 'middle' });
  const width = context.measureText(label).width + 12;
  context.fillStyle = COLOURS.ink;
  context.beginPath();
  context.roundRect(x - width / 2, y - 9, width, 18, 9);
  context.fill();
  context.fillStyle = colour;
  context.fillText(label, x, y + 0.5);
}
