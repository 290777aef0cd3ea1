import { MAX_WATER, PLANT_DRINKS, RAINDROP, STEPS_TO_RIPEN } from '../constants.js';
import { type Cell, Cube, NONE, type World } from '../world.js';
import { landingCell, rainCalendar } from './rain.js';
import { type Ledger, Water } from './water.js';

/** Water and plants. Once it exists, the world's arrays must change through it alone. */
export class Nature {
  readonly #world: World;
  readonly #water: Water;
  readonly #calendar: readonly (readonly number[])[];
  readonly #plants = new Set<Cell>();

  /** Fixes the sea from the cubes as they now stand. */
  constructor(world: World) {
    this.#world = world;
    this.#water = new Water(world);
    this.#calendar = rainCalendar(world);
    world.growth.forEach((steps, cell) => {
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
    for (const column of this.#calendar[this.#world.turn % this.#calendar.length] ?? []) {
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

function swap(layer: Uint8Array | Int8Array, one: Cell, other: Cell): void {
  const kept = layer[one] ?? 0;
  layer[one] = layer[other] ?? 0;
  layer[other] = kept;
}
