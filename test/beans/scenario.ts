import { HEIGHT, MAX_ENERGY } from '../../src/beans/engine/constants.js';
import { Action, type Order } from '../../src/beans/engine/spheres/plans.js';
import { Simulation } from '../../src/beans/engine/spheres/simulation.js';
import {
  blankWorld,
  Cube,
  cellAt,
  NONE,
  type Position,
  positionOf,
  type Sphere,
  type Well,
} from '../../src/beans/engine/world.js';

/** From the floor up: nothing, rock, sand, cotton, well. `P` is cotton with a ripe plant. */
const CUBES = '.RSCW';
/** The spheres' names, by people. */
const PEOPLES = ['abcd', 'xyz', 'uv'];

/** An order, given where the sphere is. */
export type Wish = (from: Position) => Order;

export const STAY: Position = [0, 0, 0];
export const EAST: Position = [1, 0, 0];
export const WEST: Position = [-1, 0, 0];
export const UP: Position = [0, 0, 1];
export const DOWN: Position = [0, 0, -1];

const plus = (from: Position, by: Position): Position => [from[0] + by[0], from[1] + by[1], from[2] + by[2]];

export function move(by: Position, load = 0): Wish {
  return (from) => ({ action: Action.MOVE, to: plus(from, by), load });
}
export function give(by: Position, beans: number): Wish {
  return (from) => ({ action: Action.GIVE, to: plus(from, by), beans });
}
export function send(bytes: number[]): Wish {
  return () => ({ action: Action.SEND, bytes });
}
export const harvest: Wish = () => ({ action: Action.HARVEST });
export const plant: Wish = () => ({ action: Action.PLANT });

export interface Setup {
  side?: number;
  seed?: string;
  /** The names by people, to number the same spheres another way. */
  peoples?: readonly string[];
  /** Who sowed the ripe plants. */
  sower?: number;
  spheres?: Record<string, Partial<Pick<Sphere, 'energy' | 'beans' | 'seeds'>>>;
}

/** A little world in writing: `'RCa R'` is two columns along x, each from the floor up; `/` starts the next y. */
export function scenario(drawing: string, { side = 8, seed = 'test', peoples = PEOPLES, ...setup }: Setup = {}) {
  const blank = blankWorld(side, { seed, peoples: peoples.length });
  const named = new Map<string, Sphere>();
  const wells: Well[] = [];
  const rows = drawing.split('/').map((row) => row.trim().split(/ +/));
  for (const [y, row] of rows.entries()) {
    for (const [x, column] of row.entries()) {
      if (column.includes('W')) wells.push({ x, y, top: column.lastIndexOf('W'), owner: NONE, beans: 0 });
      for (const [z, letter] of [...column].entries()) {
        const cell = cellAt(blank, x, y, z);
        const people = peoples.findIndex((names) => names.includes(letter));
        blank.cubes[cell] = people === NONE ? CUBES.indexOf(letter.replace('P', 'C')) : Cube.SPHERE;
        if (letter === 'P') {
          blank.growth[cell] = 0;
          blank.sower[cell] = setup.sower ?? NONE;
        }
        if (people === NONE) continue;
        const id = peoples[people].indexOf(letter);
        named.set(letter, { people, id, cell, energy: MAX_ENERGY, beans: 0, seeds: 0, ...setup.spheres?.[letter] });
      }
    }
  }
  const names = [...peoples.join('')].filter((name) => named.has(name));
  const world = { ...blank, wells, spheres: names.map((name) => named.get(name) as Sphere) };
  const simulation = new Simulation(world);

  function drawColumn(x: number, y: number): string {
    const letters = Array.from({ length: HEIGHT }, (_, z) => {
      const cell = cellAt(world, x, y, z);
      if (world.cubes[cell] === Cube.SPHERE) return names.find((name) => named.get(name)?.cell === cell) ?? '?';
      return world.growth[cell] === 0 ? 'P' : CUBES[world.cubes[cell]];
    });
    return letters.join('').replace(/\.+$/, '') || '.';
  }

  return {
    world,
    simulation,
    names,
    spheres: Object.fromEntries(named),
    step(wishes: Record<string, Wish | undefined> = {}, turns = 1) {
      for (let turn = 0; turn < turns; turn++) {
        simulation.step(names.map((name, index) => wishes[name]?.(positionOf(world, world.spheres[index].cell))));
      }
      return this;
    },
    /** The same columns as were written, as they are now. */
    draw: () => rows.map((row, y) => row.map((_, x) => drawColumn(x, y)).join(' ')).join(' / '),
    success: (name: string) => simulation.success(names.indexOf(name)),
    events: () => simulation.publicMessages().map(({ event, people, id }) => `${peoples[people][id]} ${event}`),
  };
}
