import {
  type Box,
  COLOURS,
  type Context,
  drawTag,
  fillPolygon,
  inset,
  outlineBox,
  type Point,
  seatStyle,
} from '../../../sdk/index.js';
import { NONE } from '../world.js';
import { type Frame, Surface } from './frame.js';
import { drawBean, drawSphere, drawSprout, drawWell } from './icons.js';
import type { Land } from './land.js';

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A wedge that widens towards the sphere. */
function drawTrail(context: Context, people: number, from: Point, to: Point, halfWidth: number): void {
  const share = halfWidth / Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [(from.y - to.y) * share, (to.x - from.x) * share];
  fillPolygon(context, seatStyle(people).colour, [from.x, from.y], [to.x + x, to.y + y], [to.x - x, to.y - y]);
}

/** As much of the world as fits `box`, from its top row. Each sphere trails a line from where it was `before`. */
export function drawMap(context: Context, box: Box, land: Land, frame: Frame, before: Frame): void {
  const cell = land.size / frame.side;
  const centre = ({ x, y }: Point): Point => ({ x: box.x + (x + 0.5) * cell, y: box.y + (y + 0.5) * cell });
  const within = (at: Point, margin: number): Point => ({
    x: clamp(at.x, box.x + margin, box.x + box.width - margin),
    y: clamp(at.y, box.y + margin, box.y + box.height - margin),
  });
  const sphereRadius = Math.round(clamp(cell, 11, 20));
  const wellRadius = Math.round(sphereRadius * 1.5);

  context.save();
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, 0);
  context.clip();
  land.draw(context, box, frame);
  const plantRadius = Math.max(4, Math.round(cell * 0.52));
  frame.surfaces.forEach((surface, column) => {
    if (surface !== Surface.GROWING && surface !== Surface.RIPE) return;
    const at = centre({ x: column % frame.side, y: Math.floor(column / frame.side) });
    (surface === Surface.RIPE ? drawBean : drawSprout)(context, at, plantRadius);
  });
  context.restore();
  // Rounds the corners off.
  outlineBox(context, inset(box, -6), COLOURS.ground, 20, 6);

  frame.spheres.forEach((sphere, index) => {
    const from = before.spheres[index] ?? sphere;
    if (from.x === sphere.x && from.y === sphere.y) return;
    drawTrail(context, sphere.people, centre(from), centre(sphere), sphereRadius * 0.4);
  });
  for (const well of frame.wells) drawWell(context, well.owner, within(centre(well), wellRadius), wellRadius);
  for (const sphere of frame.spheres) {
    drawSphere(context, sphere.people, within(centre(sphere), sphereRadius), sphereRadius);
  }
  // Spheres crowd round a well, so its count goes on top of them.
  for (const well of frame.wells) {
    if (well.owner === NONE) continue;
    const { x, y } = centre(well);
    const { letter, light } = seatStyle(well.owner);
    const lift = (y - box.y < wellRadius + 28 ? -1 : 1) * (wellRadius + 13);
    const at = { x: within({ x, y }, 44).x, y: y - lift };
    drawTag(context, `${letter} ${well.beans}`, at, { size: 22, colour: light, fill: COLOURS.ink });
  }
}
