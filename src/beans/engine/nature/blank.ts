import { HEIGHT, MIN_PEOPLES } from '../constants.js';
import { Cube, cellAt, NONE, type World } from '../world.js';

type Contents = Partial<Pick<World, 'seed' | 'peoples' | 'spheres' | 'wells'>>;

/** A dry, empty box, but for the cubes of the given spheres and wells. */
export function blankWorld(side: number, contents: Contents = {}): World {
  const { seed = '', peoples = MIN_PEOPLES, spheres = [], wells = [] } = contents;
  const cells = side * side * HEIGHT;
  const cubes = new Uint8Array(cells);
  for (const { x, y, top } of wells) cubes.fill(Cube.WELL, cellAt({ side }, x, y, 0), cellAt({ side }, x, y, top) + 1);
  for (const { cell } of spheres) cubes[cell] = Cube.SPHERE;
  return {
    seed,
    side,
    peoples,
    turn: 0,
    cubes,
    water: new Uint8Array(cells),
    growth: new Int8Array(cells).fill(NONE),
    sower: new Int8Array(cells).fill(NONE),
    spheres,
    wells,
  };
}
