import { HEIGHT, MIN_PEOPLES } from './constants.js';

export enum Cube {
  EMPTY,
  ROCK,
  SAND,
  COTTON,
  WELL,
  SPHERE,
}

/** A place in the world's arrays. A column is contiguous, so the cell above is `cell + 1`. */
export type Cell = number;
export type Position = readonly [x: number, y: number, z: number];

/** No plant, no people, no sphere; a wild plant has no people. */
export const NONE = -1;

export interface Sphere {
  readonly people: number;
  /** Within its people, from 0. */
  readonly id: number;
  cell: Cell;
  energy: number;
  beans: number;
  seeds: number;
}

/** A column of the world, seen from above. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Well extends Spot {
  /** Its cubes fill the column from the floor to this height. */
  readonly top: number;
  owner: number;
  beans: number;
}

/** The arrays have one entry a cell. */
export interface World {
  readonly seed: string;
  readonly side: number;
  readonly peoples: number;
  /** The turn about to be played, from 0. */
  turn: number;
  readonly cubes: Uint8Array;
  readonly water: Uint8Array;
  /** Steps until the plant is ripe, or NONE. */
  readonly growth: Int8Array;
  /** The people that sowed the plant, or NONE. */
  readonly sower: Int8Array;
  /** By people, then id. Each one's cell holds Cube.SPHERE. */
  readonly spheres: readonly Sphere[];
  readonly wells: readonly Well[];
}

export function cellAt({ side }: Pick<World, 'side'>, x: number, y: number, z: number): Cell {
  return (y * side + x) * HEIGHT + z;
}

export function positionOf({ side }: Pick<World, 'side'>, cell: Cell): Position {
  const column = Math.floor(cell / HEIGHT);
  return [column % side, Math.floor(column / side), cell % HEIGHT];
}

export function isInside({ side }: Pick<World, 'side'>, x: number, y: number, z: number): boolean {
  return x >= 0 && x < side && y >= 0 && y < side && z >= 0 && z < HEIGHT;
}

/** The beans in each people's wells. */
export function scoresOf({ peoples, wells }: Pick<World, 'peoples' | 'wells'>): number[] {
  const scores = new Array<number>(peoples).fill(0);
  for (const { owner, beans } of wells) if (owner !== NONE) scores[owner] = (scores[owner] ?? 0) + beans;
  return scores;
}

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
