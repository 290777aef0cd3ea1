import { HEIGHT, MAX_WATER, SEA_LEVEL } from '../constants.js';
import { type Cell, Cube, NONE, positionOf, type Spot, scoresOf, type Well, type World } from '../world.js';

export enum Surface {
  WATER,
  ROCK,
  SAND,
  COTTON,
  GROWING,
  RIPE,
}

export interface SeenSphere extends Spot {
  readonly people: number;
}

/** The world seen from above. The arrays have one entry a column, row after row. */
export interface Frame {
  /** How many turns have been played. */
  readonly turn: number;
  readonly side: number;
  readonly surfaces: Uint8Array;
  /** Of the top cube, under water too. */
  readonly heights: Uint8Array;
  readonly spheres: readonly SeenSphere[];
  readonly wells: readonly Readonly<Well>[];
  readonly scores: readonly number[];
}

const MAX_STEPS = 125;

/** `turn` counts the turns played: the start and the end are always filmed. */
export function isFilmed(turn: number, turns: number): boolean {
  return turn === turns || turn % Math.ceil(turns / MAX_STEPS) === 0;
}

export function captureFrame(world: World): Frame {
  const { turn, side, cubes } = world;
  const surfaces = new Uint8Array(side * side);
  const heights = new Uint8Array(side * side);
  for (let column = 0; column < surfaces.length; column++) {
    const floor = column * HEIGHT;
    let z = HEIGHT - 1;
    while (z > 0 && (cubes[floor + z] === Cube.EMPTY || cubes[floor + z] === Cube.SPHERE)) z--;
    heights[column] = z;
    surfaces[column] = surfaceOf(world, floor + z, z);
  }
  const spheres = world.spheres.map(({ people, cell }) => {
    const [x, y] = positionOf(world, cell);
    return { people, x, y };
  });
  const wells = world.wells.map((well) => ({ ...well }));
  return { turn, side, surfaces, heights, spheres, wells, scores: scoresOf(world) };
}

function surfaceOf({ cubes, water, growth }: World, top: Cell, z: number): Surface {
  if (cubes[top] === Cube.COTTON) {
    if (growth[top] === NONE) return Surface.COTTON;
    return growth[top] === 0 ? Surface.RIPE : Surface.GROWING;
  }
  // Puddles come and go with each shower and would make the land flicker: only a full cell counts on high ground.
  const above = z + 1 < HEIGHT ? (water[top + 1] ?? 0) : 0;
  if (z < SEA_LEVEL ? above > 0 : above === MAX_WATER) return Surface.WATER;
  return cubes[top] === Cube.SAND ? Surface.SAND : Surface.ROCK;
}
