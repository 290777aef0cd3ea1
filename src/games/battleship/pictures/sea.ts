import {
  type Box,
  type Context,
  cellBox,
  centreOf,
  drawChequers,
  drawDisc,
  fillPath,
  type Grid,
  inset,
  strokePath,
} from '../../../sdk/index.js';
import { columnOf, rowOf, type Ship, SIDE } from '../rules/fleet.js';
import { endsOf } from '../rules/placing.js';
import type { Shot } from '../rules/types.js';
import { drawAnswer, drawTarget, SEA } from './marks.js';

const STEEL = { hull: '#7c89a8', edge: '#39456a', deck: '#c3cbdf' } as const;

export function seaAt(x: number, y: number, cell: number): Grid {
  return { x, y, rows: SIDE, columns: SIDE, cellWidth: cell, cellHeight: cell };
}

export const squareBox = (grid: Grid, square: number): Box => cellBox(grid, rowOf(square), columnOf(square));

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

export function shipBox(grid: Grid, ship: Ship): Box {
  const [from, to] = endsOf(ship);
  const [first, last] = [squareBox(grid, from), squareBox(grid, to)];
  return { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
}

export function drawWater(context: Context, grid: Grid): void {
  drawChequers(context, grid, SEA.light, SEA.shade);
}

export function drawSea(context: Context, grid: Grid, ships: readonly Ship[], shots: readonly Shot[]): void {
  drawWater(context, grid);
  drawShipsAndShots(context, grid, ships, shots);
}

/** The latest shot is marked. */
export function drawShipsAndShots(context: Context, grid: Grid, ships: readonly Ship[], shots: readonly Shot[]): void {
  for (const ship of ships) drawShip(context, shipBox(grid, ship));
  for (const { at, answer } of shots) {
    // A smaller mark leaves the hull under it in sight.
    const margin = ships.some((ship) => ship.includes(at)) ? grid.cellWidth / 9 : 0;
    drawAnswer(context, answer, inset(squareBox(grid, at), margin));
  }
  const last = shots.at(-1);
  if (last) drawTarget(context, squareBox(grid, last.at));
}
