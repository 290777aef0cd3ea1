import { HEIGHT, MAX_WATER, PLANT_DRINKS, RAINDROP, STEPS_TO_RIPEN } from '../constants.js';
import { type Cell, Cube, NONE, type World } from '../world.js';
import { type Ledger, Water } from './water.js';

/** The columns that get a drop on each turn of the year. */
export type Calendar = readonly (readonly number[])[];
export type Layers = Pick<World, 'cubes' | 'water' | 'growth' | 'sower'>;
export const LAYERS = ['cubes', 'water', 'growth', 'sower'] as const;

/**
 * Water and plants. Once it exists, the world's arrays must change through it alone.
 * The viewer's page runs it too, so it must import nothing of Node's.
 */
export class Elements {
  readonly #world: World;
  readonly #water: Water;
  readonly #plants = new Set<Cell>();

  /** Fixes the sea from the cubes as they now stand. */
  constructor(
    world: World,
    readonly calendar: Calendar,
  ) {
    this.#world = world;
    this.#water = new Water(world);
    this.#findPlants();
  }

  /** Goes to another moment of the same match. */
  restore(layers: Layers): void {
    for (const name of LAYERS) this.#world[name].set(layers[name]);
    this.#water.wakeAll();
    this.#findPlants();
  }

  #findPlants(): void {
    this.#plants.clear();
    this.#world.growth.forEach((steps, cell) => {
      if (steps !== NONE) this.#plants.add(cell);
    });
  }

  get ledger(): Readonly<Ledger> {
    return this.#water.ledger;
  }

  /** Moves any cube into an empty cell. */
  moveCube(from: Cell, to: Cell): void {
    const { cubes, water, growth, sower } = this.#world;
    const cube = cubes[from];
    swap(cubes, from, to);
    if (cube !== Cube.ROCK && cube !== Cube.COTTON) return;
    for (const layer of [water, growth, sower]) swap(layer, from, to);
    if (this.#plants.delete(from)) this.#plants.add(to);
    this.#water.wake(from);
    this.#water.wake(to);
  }

  sow(cell: Cell, people: number): void {
    this.#world.growth[cell] = STEPS_TO_RIPEN;
    this.#world.sower[cell] = people;
    this.#plants.add(cell);
  }

  uproot(cell: Cell): void {
    this.#world.growth[cell] = NONE;
    this.#world.sower[cell] = NONE;
    this.#plants.delete(cell);
  }

  rain(): void {
    for (const column of this.calendar[this.#world.turn % this.calendar.length] ?? []) {
      const cell = landingCell(this.#world, column);
      if (cell === NONE) continue;
      this.#water.add(cell, RAINDROP);
      this.#water.ledger.rain += RAINDROP;
    }
  }

  flow(): void {
    this.#water.flow();
  }

  grow(): void {
    const { water, growth } = this.#world;
    for (const cell of this.#plants) {
      const held = water[cell] ?? 0;
      const steps = growth[cell] ?? 0;
      if (steps > 0) {
        if (held < PLANT_DRINKS || held === MAX_WATER) continue;
        growth[cell] = steps - 1;
      }
      const drunk = Math.min(held, PLANT_DRINKS);
      if (drunk === 0) continue;
      this.#water.add(cell, -drunk);
      this.#water.ledger.drunk += drunk;
    }
  }
}

/** Where a drop on this column lands, or NONE if it is lost. */
function landingCell({ cubes, water }: World, column: number): Cell {
  const floor = column * HEIGHT;
  let top = floor + HEIGHT - 1;
  while (top >= floor && (cubes[top] === Cube.EMPTY || cubes[top] === Cube.SPHERE)) top--;
  const lowest = top >= floor && cubes[top] === Cube.COTTON ? top : top + 1;
  for (let cell = lowest; cell < floor + HEIGHT; cell++) if ((water[cell] ?? 0) + RAINDROP <= MAX_WATER) return cell;
  return NONE;
}

function swap(layer: Uint8Array | Int8Array, one: Cell, other: Cell): void {
  const kept = layer[one] ?? 0;
  layer[one] = layer[other] ?? 0;
  layer[other] = kept;
}
