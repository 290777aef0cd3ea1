import { COTTON_HOLDS, HEIGHT, MAX_WATER, SEA_LEVEL } from '../constants.js';
import { type Cell, Cube, cellAt, isInside, positionOf, type World } from '../world.js';

/** Every unit of water that has entered or left the world. */
export interface Ledger {
  rain: number;
  fromSea: number;
  toSea: number;
  drunk: number;
}

const WHOLE_COLUMN = (1 << HEIGHT) - 1;
const EVEN_HEIGHTS = 0x55555555 & WHOLE_COLUMN;
const ODD_HEIGHTS = WHOLE_COLUMN ^ EVEN_HEIGHTS;

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/**
 * Moves water between pairs of adjacent cells. The pairs of one pass share no cell, so their order is of no account,
 * and half a turn of a map with an even side maps each pass onto itself, so neither half is favoured.
 * A pair is skipped when neither cell has changed since its last visit.
 */
export class Water {
  readonly ledger: Ledger = { rain: 0, fromSea: 0, toSea: 0, drunk: 0 };
  readonly #side: number;
  readonly #cubes: Uint8Array;
  readonly #water: Uint8Array;
  readonly #sea: Uint8Array;
  /** What each cell has received this turn: it goes no further until the next. */
  readonly #arrived: Uint8Array;
  /** For each column, a bit a height: the cells to visit this turn, and those to visit next turn. */
  readonly #awake: Int32Array;
  readonly #changed: Int32Array;

  constructor(world: World) {
    this.#side = world.side;
    this.#cubes = world.cubes;
    this.#water = world.water;
    this.#sea = findSea(world);
    this.#arrived = new Uint8Array(world.water.length);
    this.#awake = new Int32Array(world.side * world.side).fill(WHOLE_COLUMN);
    this.#changed = new Int32Array(world.side * world.side);
  }

  /** To be called for any cell whose cube or water has changed. */
  wake(cell: Cell): void {
    const column = (cell / HEIGHT) | 0;
    const bit = 1 << (cell - column * HEIGHT);
    this.#awake[column] = (this.#awake[column] ?? 0) | bit;
    this.#changed[column] = (this.#changed[column] ?? 0) | bit;
  }

  wakeAll(): void {
    this.#awake.fill(WHOLE_COLUMN);
  }

  add(cell: Cell, amount: number): void {
    this.#water[cell] = (this.#water[cell] ?? 0) + amount;
    this.wake(cell);
  }

  flow(): void {
    this.#changed.fill(0);
    this.#arrived.fill(0);
    this.#fall();
    this.#spread(1, 0);
    this.#spread(0, 1);
    this.#wickColumns();
    this.#refillSea();
    this.#awake.set(this.#changed);
  }

  /** From the floor up, so that a column of water falls together. */
  #fall(): void {
    for (let column = 0; column < this.#awake.length; column++) {
      const awake = this.#awake[column] ?? 0;
      let heights = (awake | (awake << 1)) & WHOLE_COLUMN & ~1;
      while (heights !== 0) {
        const z = lowestBit(heights);
        heights &= heights - 1;
        if (this.#drop(column * HEIGHT + z)) heights |= (2 << z) & WHOLE_COLUMN;
      }
    }
  }

  #drop(cell: Cell): boolean {
    const running = this.#running(cell);
    if (running === 0) return false;
    // Under the surface the sea is only full: taking water there would pump it round for ever.
    if (cell % HEIGHT <= SEA_LEVEL || !this.#isOpenSea(cell - 1)) return this.#pour(cell, cell - 1, running);
    this.add(cell, -running);
    this.ledger.toSea += running;
    return true;
  }

  /** Along one axis: pairs that start on an even line, then on an odd one. */
  #spread(alongX: number, alongY: number): void {
    const side = this.#side;
    const awake = this.#awake;
    const next = alongY * side + alongX;
    for (let parity = 0; parity < 2; parity++) {
      for (let y = parity * alongY; y < side - alongY; y += 1 + alongY) {
        for (let x = parity * alongX; x < side - alongX; x += 1 + alongX) {
          const column = y * side + x;
          for (let heights = (awake[column] ?? 0) | (awake[column + next] ?? 0); heights; heights &= heights - 1) {
            const cell = column * HEIGHT + lowestBit(heights);
            this.#wick(cell, cell + next * HEIGHT);
            this.#level(cell, cell + next * HEIGHT);
          }
        }
      }
    }
  }

  #wickColumns(): void {
    for (let column = 0; column < this.#awake.length; column++) {
      if (this.#awake[column] === 0) continue;
      this.#wickUpFrom(column, EVEN_HEIGHTS);
      this.#wickUpFrom(column, ODD_HEIGHTS);
    }
  }

  #wickUpFrom(column: number, lowerHeights: number): void {
    const awake = this.#awake[column] ?? 0;
    for (let heights = (awake | (awake >> 1)) & lowerHeights & (WHOLE_COLUMN >> 1); heights; heights &= heights - 1) {
      const cell = column * HEIGHT + lowestBit(heights);
      this.#wick(cell, cell + 1);
    }
  }

  #refillSea(): void {
    for (let column = 0; column < this.#awake.length; column++) {
      for (let heights = this.#awake[column] ?? 0; heights; heights &= heights - 1) {
        const cell = column * HEIGHT + lowestBit(heights);
        const missing = this.#isOpenSea(cell) ? MAX_WATER - (this.#water[cell] ?? 0) : 0;
        if (missing === 0) continue;
        this.add(cell, missing);
        this.ledger.fromSea += missing;
      }
    }
  }

  /** Half of the difference, rounded down: cells within one unit are level, so water comes to rest. */
  #level(one: Cell, other: Cell): void {
    const difference = this.#running(one) - this.#running(other);
    if (difference >= -1 && difference <= 1) return;
    const from = difference > 0 ? one : other;
    const rested = this.#running(from) - (this.#arrived[from] ?? 0);
    this.#pour(from, one + other - from, Math.min(Math.abs(difference) >> 1, rested));
  }

  #wick(one: Cell, other: Cell): void {
    if (this.#cubes[one] !== Cube.COTTON || this.#cubes[other] !== Cube.COTTON) return;
    const difference = this.#absorbed(one) - this.#absorbed(other);
    const from = difference > 0 ? one : other;
    const rested = (this.#water[from] ?? 0) - (this.#arrived[from] ?? 0);
    this.#pour(from, one + other - from, Math.min(Math.abs(difference) >> 1, rested));
  }

  #pour(from: Cell, to: Cell, offered: number): boolean {
    const amount = Math.min(offered, MAX_WATER - (this.#water[to] ?? 0));
    if (amount <= 0 || this.#cubes[to] === Cube.ROCK) return false;
    this.add(from, -amount);
    this.add(to, amount);
    this.#arrived[to] = (this.#arrived[to] ?? 0) + amount;
    return true;
  }

  #running(cell: Cell): number {
    const water = this.#water[cell] ?? 0;
    return this.#cubes[cell] === Cube.COTTON ? Math.max(0, water - COTTON_HOLDS) : water;
  }

  #absorbed(cotton: Cell): number {
    return Math.min(this.#water[cotton] ?? 0, COTTON_HOLDS);
  }

  #isOpenSea(cell: Cell): boolean {
    return this.#sea[cell] === 1 && this.#cubes[cell] !== Cube.ROCK && this.#cubes[cell] !== Cube.COTTON;
  }
}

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
