import { HEIGHT, MAX_LOAD } from '../constants.js';
import { type Cell, Cube, type Position, positionOf, type Sphere, type Well, type World } from '../world.js';

/** The number of moves between two places: 1 when they share a face. */
export function distance(from: Position, to: Position): number {
  return Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) + Math.abs(to[2] - from[2]);
}

export function floorOf(cell: Cell): Cell {
  return cell - (cell % HEIGHT);
}

export function cubeAbove({ cubes }: World, cell: Cell): Cube {
  return (cell + 1) % HEIGHT === 0 ? Cube.EMPTY : (cubes[cell + 1] as Cube);
}

export function isOnCotton({ cubes }: World, cell: Cell): boolean {
  return cell % HEIGHT > 0 && cubes[cell - 1] === Cube.COTTON;
}

/** Rock, sand and cotton: the cubes that neither fly nor stand fixed. */
export function isLoose(cube: number | undefined): boolean {
  return cube === Cube.ROCK || cube === Cube.SAND || cube === Cube.COTTON;
}

/** How many cubes a sphere in this cell could carry. */
export function liftable({ cubes }: World, cell: Cell): number {
  const most = Math.min(MAX_LOAD, cell % HEIGHT);
  for (let count = 0; count < most; count++) {
    const cube = cubes[cell - count - 1];
    if (cube === Cube.EMPTY || cube === Cube.WELL) return count;
  }
  return most;
}

export function isResting({ cubes }: World, cell: Cell): boolean {
  for (let below = floorOf(cell); below < cell; below++) if (cubes[below] === Cube.EMPTY) return false;
  return true;
}

export function sphereIn({ cubes, spheres }: World, cell: Cell): Sphere | undefined {
  return cubes[cell] === Cube.SPHERE ? spheres.find((sphere) => sphere.cell === cell) : undefined;
}

export function wellIn(world: World, cell: Cell): Well | undefined {
  if (world.cubes[cell] !== Cube.WELL) return undefined;
  const [x, y] = positionOf(world, cell);
  return world.wells.find((well) => well.x === x && well.y === y);
}
