import {
  type Box,
  COLOURS,
  type Context,
  cellBox,
  centreOf,
  drawDisc,
  drawLine,
  fillBox,
  fillPolygon,
  type Grid,
  inset,
  outlineBox,
  reusable,
  type Scene,
  strokePath,
} from '../../../sdk/index.js';
import { shortcuts } from '../aiming.js';
import { AREA_WIDTH, AREAS, type Area, openArea } from '../areas.js';
import { parseSquare } from '../rules/notation.js';
import type { Shot } from '../rules/types.js';
import { SEA } from './marks.js';
import { squareBox } from './sea.js';

const WATERMARK = '#97c4e8';
const VEIL = '#1b223699';

function areaBox(grid: Grid, { top, left, rows }: Area): Box {
  return { ...cellBox(grid, top, left), width: AREA_WIDTH * grid.cellWidth, height: rows.length * grid.cellHeight };
}

const drawWatermark = reusable((context, x: number, y: number) => {
  context.rotate(Math.atan2(y, x));
  fillPolygon(context, WATERMARK, [-42, -13], [2, -13], [2, -36], [44, 0], [2, 36], [2, 13], [-42, 13]);
});

/** Each area has a border, and the arrow of its button. They go under the shots. */
export function drawAreas(context: Context, grid: Grid): void {
  for (const area of AREAS.flat()) {
    const box = areaBox(grid, area);
    drawWatermark(context, centreOf(box), area.towards.x, area.towards.y);
    if (area.left > 0) fillBox(context, { ...box, x: box.x - 2, width: 4 }, SEA.splash);
    if (area.top > 0) fillBox(context, { ...box, y: box.y - 2, height: 4 }, SEA.splash);
  }
}

function drawRing(context: Context, radius: number, colour: string, thickness: number): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  strokePath(context, colour, thickness);
}

const drawRings = reusable((context) => {
  drawDisc(context, 0, 0, 13, COLOURS.text);
  drawRing(context, 13, COLOURS.ink, 3);
  drawRing(context, 5, COLOURS.ink, 3);
});

const drawSights = reusable((context) => {
  drawDisc(context, 0, 0, 19, COLOURS.gold);
  drawRing(context, 19, COLOURS.ink, 5);
  drawDisc(context, 0, 0, 3.5, COLOURS.ink);
  for (let arm = 0; arm < 4; arm++) {
    drawLine(context, { x: 11, y: 0 }, { x: 27, y: 0 }, COLOURS.ink, 5);
    context.rotate(Math.PI / 2);
  }
});

/** Sights on a previewed shot; otherwise a frame round the open area; otherwise rings where a button fires at once. */
export function drawAim(context: Context, grid: Grid, shots: readonly Shot[], scene: Scene): void {
  const previewed = parseSquare(scene.preview ?? '');
  const open = openArea(scene);
  if (previewed !== undefined) drawSights(context, centreOf(squareBox(grid, previewed)));
  else if (open) {
    for (const area of AREAS.flat()) if (area !== open) fillBox(context, areaBox(grid, area), VEIL);
    outlineBox(context, inset(areaBox(grid, open), -4), COLOURS.text, 6, 5);
  } else for (const square of shortcuts(shots)) drawRings(context, centreOf(squareBox(grid, square)));
}
