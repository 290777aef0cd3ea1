import { untried } from '../rules/battle.js';
import { columnOf, rowOf, SIDE, SQUARES } from '../rules/fleet.js';
import type { Shot } from '../rules/types.js';

type Direction = readonly [rows: number, columns: number];

const DIRECTIONS: readonly Direction[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

/** The squares met on the way from `from` to the edge. */
function ray(from: number, [rows, columns]: Direction): number[] {
  const squares: number[] = [];
  let row = rowOf(from) + rows;
  let column = columnOf(from) + columns;
  for (; Math.min(row, column) >= 0 && Math.max(row, column) < SIDE; row += rows, column += columns) {
    squares.push(row * SIDE + column);
  }
  return squares;
}

export const NEIGHBOURS: readonly (readonly number[])[] = SQUARES.map((square) =>
  DIRECTIONS.flatMap((direction) => ray(square, direction).slice(0, 1)),
);

/** The unbroken row of these squares beside `from`, and the square that ends it unless the edge does. */
function follow(from: number, direction: Direction, squares: ReadonlySet<number>): { run: number[]; end?: number } {
  const run: number[] = [];
  for (const square of ray(from, direction)) {
    if (!squares.has(square)) return { run, end: square };
    run.push(square);
  }
  return { run };
}

/** The hits not yet put down to a sunk ship, oldest first. A sinking is taken to end the line that led to it. */
function openHitsOf(shots: readonly Shot[]): Set<number> {
  const openHits = new Set<number>();
  for (const { at, answer, length = SIDE } of shots) {
    if (answer === 'hit') openHits.add(at);
    if (answer !== 'sunk') continue;
    const runs = DIRECTIONS.map((direction) => follow(at, direction, openHits).run);
    const longest = runs.reduce((best, run) => (run.length > best.length ? run : best));
    for (const square of longest.slice(0, length - 1)) openHits.delete(square);
  }
  return openHits;
}

/** Where to fire to finish a damaged ship: along a line of hits if one is open, else around a hit. */
export function finishingSquares(shots: readonly Shot[]): number[] {
  const tried = new Set(shots.map(({ at }) => at));
  const openHits = openHitsOf(shots);
  for (const hit of openHits) {
    const ways = DIRECTIONS.map((direction) => follow(hit, direction, openHits));
    const open = ways.flatMap(({ run, end }, index) => {
      const inLine = run.length > 0 || Boolean(ways[index ^ 1]?.run.length);
      return end === undefined || tried.has(end) ? [] : [{ end, inLine }];
    });
    const onLine = open.filter(({ inLine }) => inLine);
    // A line closed at both ends with nothing sunk lies across ships that touch.
    if (open.length > 0) return (onLine.length > 0 ? onLine : open).map(({ end }) => end);
  }
  return [];
}

/** The length of the longer line of untried squares through this one. */
export function untriedStretch(shots: readonly Shot[], square: number): number {
  const open = new Set(untried(shots));
  const [right = 0, left = 0, down = 0, up = 0] = DIRECTIONS.map((way) => follow(square, way, open).run.length);
  return 1 + Math.max(left + right, up + down);
}
