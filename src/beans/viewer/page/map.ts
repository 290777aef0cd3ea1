import { COLOURS, seatStyle } from '../../../drawing/theme.js';
import { MAX_WATER, SEA_LEVEL } from '../../engine/constants.js';
import { captureFrame, Surface } from '../../engine/film/frame.js';
import { cellAt, NONE, positionOf, type Spot, type World } from '../../engine/world.js';
import type { Camera } from './camera.js';
import { freshContext } from './dom.js';
import { drawPlant, drawSphere, drawTag, drawWell } from './icons.js';
import { clamp, type Session } from './session.js';

const SEA = ['#1e5886', '#2f7199', '#4089ab', '#51a2be', '#62bad0'];
/** By height above the sea. */
const TONES: Readonly<Record<Exclude<Surface, Surface.WATER>, readonly string[]>> = {
  [Surface.SAND]: ['#ba9a68', '#c3a573', '#ccb07e', '#d5bb89', '#dec694', '#e7d19f', '#f0dcaa'],
  [Surface.ROCK]: ['#7a7c88', '#8f919c', '#a4a6b0'],
  [Surface.COTTON]: ['#e8eaf0', '#eeeff4', '#f4f5f8', '#f9fafb', '#ffffff'],
  [Surface.GROWING]: ['#bee8a0'],
  [Surface.RIPE]: ['#bee8a0'],
};
const SHADE = 'rgba(40, 36, 70, 0.3)';
const SHADOW = 'rgba(40, 36, 70, 0.12)';
/** From this many pixels a cell, there is room for a grid and for spheres' numbers. */
const DETAILED = 22;

type Context = CanvasRenderingContext2D;

export function drawMap(camera: Camera, world: World, session: Session, follow: boolean): void {
  // A sphere glides to its next cell while the match plays.
  const share = world.turn === session.turn ? session.time - session.turn : 0;
  const next = session.timeline.spheres(Math.min(world.turn + 1, session.timeline.turns));
  const spheres = world.spheres.map((sphere, index) => {
    const [x, y, z] = positionOf(world, sphere.cell);
    const [toX, toY] = positionOf(world, next[index]?.cell ?? sphere.cell);
    return { ...sphere, x: x + (toX - x) * share, y: y + (toY - y) * share, z, chosen: index === session.sphere };
  });
  const chosen = spheres[session.sphere];
  if (follow && chosen) camera.lookAt({ x: chosen.x + 0.5, y: chosen.y + 0.5 });

  const context = freshContext(camera.canvas);
  const { origin, scale } = camera;
  const middle = ({ x, y }: Spot): Spot => ({ x: origin.x + (x + 0.5) * scale, y: origin.y + (y + 0.5) * scale });
  drawLand(context, camera, world);
  const wellRadius = Math.max(9, scale * 0.6);
  for (const well of world.wells) drawWell(context, middle(well), wellRadius, well.owner);

  const cell = middle(session.cell);
  for (const [strokeStyle, lineWidth] of [
    [COLOURS.ink, 4],
    [COLOURS.gold, 2],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.strokeRect(cell.x - scale / 2, cell.y - scale / 2, scale, scale);
  }
  for (const { owner, beans, ...spot } of world.wells) {
    if (owner === NONE) continue;
    const [{ x, y }, { letter, light }] = [middle(spot), seatStyle(owner)];
    drawTag(context, { x, y: y - wellRadius - 11 }, `${letter}: ${beans}`, light);
  }
  for (const sphere of spheres.sort((one, other) => Number(one.chosen) - Number(other.chosen) || one.z - other.z)) {
    const label = seatStyle(sphere.people).letter + (scale >= DETAILED ? sphere.id : '');
    drawSphere(
      context,
      middle(sphere),
      Math.max(7, scale * 0.42, Math.min(11, scale * 0.65)),
      sphere.people,
      label,
      sphere.chosen,
    );
  }
}

function drawLand(context: Context, camera: Camera, world: World): void {
  const { side, surfaces, heights } = captureFrame(world);
  const { origin, scale, canvas } = camera;
  const [first, last] = [camera.toMap({ x: 0, y: 0 }), camera.toMap({ x: canvas.clientWidth, y: canvas.clientHeight })];
  // Whole pixels leave no seams.
  const snap = (pixels: number): number => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
  const fill = (colour: string | undefined, x: number, y: number, width: number, height: number): void => {
    context.fillStyle = colour ?? COLOURS.ink;
    context.fillRect(x, y, width, height);
  };
  const plants: [Spot, ripe: boolean][] = [];
  for (let y = Math.max(0, Math.floor(first.y)); y < Math.min(side, last.y); y++) {
    for (let x = Math.max(0, Math.floor(first.x)); x < Math.min(side, last.x); x++) {
      const column = y * side + x;
      const [surface, level] = [(surfaces[column] ?? Surface.WATER) as Surface, heights[column] ?? 0];
      const [left, top] = [snap(origin.x + x * scale), snap(origin.y + y * scale)];
      const [width, height] = [snap(origin.x + (x + 1) * scale) - left, snap(origin.y + (y + 1) * scale) - top];
      const [tones, step] =
        surface === Surface.WATER ? [SEA, level - SEA_LEVEL + SEA.length] : [TONES[surface], level - SEA_LEVEL];
      fill(tones[clamp(step, 0, tones.length - 1)], left, top, width, height);
      if (scale >= DETAILED) {
        fill(SHADOW, left, top, width, 1);
        fill(SHADOW, left, top, 1, height);
      }
      if (surface === Surface.WATER) continue;
      if (surface === Surface.COTTON) {
        const wetness = (world.water[cellAt(world, x, y, level)] ?? 0) / MAX_WATER;
        fill(`rgba(110, 160, 255, ${(wetness * 0.22).toFixed(2)})`, left, top, width, height);
      } else if (surface >= Surface.GROWING)
        plants.push([{ x: left + width / 2, y: top + height / 2 }, surface === Surface.RIPE]);
      if (x > 0 && (heights[column - 1] ?? 0) > level) fill(SHADOW, left, top, width * 0.4, height);
      const cliff = clamp(level - Math.max(SEA_LEVEL - 1, heights[column + side] ?? level), 0, 2) * height * 0.18;
      if (cliff > 0) fill(SHADE, left, top + height - cliff, width, cliff);
    }
  }
  for (const [at, ripe] of plants) drawPlant(context, at, Math.max(2.5, scale * 0.4), ripe);
}
