import type { Context } from '../../../drawing/backend.js';
import { cellBox, drawChequers, type Grid } from '../../../drawing/grid.js';
import { inset } from '../../../drawing/shapes.js';
import type { Box } from '../../../drawing/sprites.js';
import { columnOf, rowOf, type Ship, SIDE } from '../rules/fleet.js';
import { endsOf } from '../rules/placing.js';
import type { Shot } from '../rules/types.js';
import { drawAnswer, drawShip, drawTarget, SEA } from './marks.js';

export function seaAt(x: number, y: number, cell: number): Grid {
  return { x, y, rows: SIDE, columns: SIDE, cellWidth: cell, cellHeight: cell };
}

export const squareBox = (grid: Grid, square: number): Box => cellBox(grid, rowOf(square), columnOf(square));

function shipBox(grid: Grid, ship: Ship): Box {
  const [from, to] = endsOf(ship);
  const [first, last] = [squareBox(grid, from), squareBox(grid, to)];
  return { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
}

/** The latest shot is marked. */
export function drawSea(context: Context, grid: Grid, ships: readonly Ship[], shots: readonly Shot[]): void {
  drawChequers(context, grid, SEA.light, SEA.shade);
  for (const ship of ships) drawShip(context, shipBox(grid, ship));
  for (const { at, answer } of shots) {
    // A smaller mark leaves the hull under it in sight.
    const margin = ships.some((ship) => ship.includes(at)) ? grid.cellWidth / 9 : 0;
    drawAnswer(context, answer, inset(squareBox(grid, at), margin));
  }
  const last = shots.at(-1);
  if (last) drawTarget(context, squareBox(grid, last.at));
}
