import { HEIGHT, SIGHT } from '../constants.js';
import { type Cell, Cube, cellAt, isInside, type World } from '../world.js';
import { liftable } from './space.js';

const SPAN = 2 * SIGHT + 1;

export class LineOfSight {
  readonly #world: World;
  /** The cells that each line crosses, as distances from the eye in the world's arrays, line after line. */
  readonly #crossed: Int32Array;
  /** Where each line begins in `#crossed`; it ends where the next begins. */
  readonly #starts: Uint16Array;

  constructor(world: World) {
    this.#world = world;
    const crossed: number[] = [];
    const starts = [0];
    for (let dx = -SIGHT; dx <= SIGHT; dx++) {
      for (let dy = -SIGHT; dy <= SIGHT; dy++) {
        for (let dz = -SIGHT; dz <= SIGHT; dz++) starts.push(crossed.push(...crossedCells(world, dx, dy, dz)));
      }
    }
    this.#crossed = Int32Array.from(crossed);
    this.#starts = Uint16Array.from(starts);
  }

  /** Whether a sphere in the cell `eye` sees or probes that place. */
  reaches(eye: Cell, x: number, y: number, z: number): boolean {
    const world = this.#world;
    if (!isInside(world, x, y, z)) return false;
    const column = Math.floor(eye / HEIGHT);
    const dx = x - (column % world.side);
    const dy = y - Math.floor(column / world.side);
    const dz = z - (eye % HEIGHT);
    if (Math.abs(dx) > SIGHT || Math.abs(dy) > SIGHT || Math.abs(dz) > SIGHT) return false;
    if (dx === 0 && dy === 0 && dz < 0 && -dz <= liftable(world, eye)) return true;
    const line = ((dx + SIGHT) * SPAN + dy + SIGHT) * SPAN + dz + SIGHT;
    const end = this.#starts[line + 1] as number;
    for (let index = this.#starts[line] as number; index < end; index++) {
      if (world.cubes[eye + (this.#crossed[index] as number)] !== Cube.EMPTY) return false;
    }
    return true;
  }
}

/**
 * The cells strictly between the ends of a line. The line passes the k-th wall of an axis at (2k - 1) / 2d of its
 * length, so time is cut into ticks that make each such moment whole. Walls passed on the same tick meet at an edge or
 * a corner, and the cells that the line only touches there are left out.
 */
function crossedCells(world: World, dx: number, dy: number, dz: number): Cell[] {
  const ticks = 2 * Math.abs((dx || 1) * (dy || 1) * (dz || 1));
  const walls = new Set<number>();
  for (const length of [dx, dy, dz].map(Math.abs)) {
    for (let wall = 1; wall <= length; wall++) walls.add(((2 * wall - 1) * ticks) / (2 * length));
  }
  const after = (tick: number, delta: number): number =>
    Math.sign(delta) * Math.floor((Math.abs(delta) * tick + ticks / 2) / ticks);
  return [...walls]
    .sort((one, other) => one - other)
    .slice(0, -1)
    .map((tick) => cellAt(world, after(tick, dx), after(tick, dy), after(tick, dz)));
}
