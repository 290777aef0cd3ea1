import { Random } from '../../../sdk/random.js';
import { HEIGHT, MAX_WATER, PLANT_DRINKS, RAINDROP, SEASON_TURNS, STEPS_TO_RIPEN } from '../constants.js';
import { type Cell, Cube, NONE, type World } from '../world.js';
import { type Ledger, Water } from './water.js';

const WET_TURNS_PER_DROP = 5;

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

/** The columns that get a drop on each turn of the year. Opposite columns get theirs together. */
function rainCalendar({ seed, side }: World): number[][] {
  const last = side * side - 1;
  const half = Array.from({ length: Math.floor(last / 2) + 1 }, (_, column) => column);
  const order = new Random(seed, 'rain').shuffled(half);
  const sharesOf = (count: number): number[][] =>
    Array.from({ length: count }, (_, share) =>
      order
        .filter((_, rank) => rank % count === share)
        .flatMap((column) => (column === last - column ? [column] : [column, last - column]))
        .sort((one, other) => one - other),
    );
  const wet = sharesOf(WET_TURNS_PER_DROP);
  const wetSeason = Array.from({ length: SEASON_TURNS }, (_, turn) => wet[turn % WET_TURNS_PER_DROP] ?? []);
  return [...wetSeason, ...sharesOf(SEASON_TURNS)];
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
