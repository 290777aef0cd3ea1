import { SEA_LEVEL } from '../constants.js';
import { Cube, cellAt, isInside, positionOf, type World } from '../world.js';

/** 1 for each empty cell, up to the sea's level, that joins the map's edge. Spheres do not count as cubes. */
export function findSea(world: World): Uint8Array {
  const { side, cubes } = world;
  const sea = new Uint8Array(cubes.length);
  const frontier: number[] = [];
  const reach = (x: number, y: number, z: number): void => {
    if (z > SEA_LEVEL || !isInside(world, x, y, z)) return;
    const cell = cellAt(world, x, y, z);
    if (sea[cell] || (cubes[cell] !== Cube.EMPTY && cubes[cell] !== Cube.SPHERE)) return;
    sea[cell] = 1;
    frontier.push(cell);
  };
  for (let along = 0; along < side; along++) {
    for (let z = 0; z <= SEA_LEVEL; z++) {
      reach(along, 0, z);
      reach(along, side - 1, z);
      reach(0, along, z);
      reach(side - 1, along, z);
    }
  }
  for (const cell of frontier) {
    const [x, y, z] = positionOf(world, cell);
    for (const step of [-1, 1]) {
      reach(x + step, y, z);
      reach(x, y + step, z);
      reach(x, y, z + step);
    }
  }
  return sea;
}
