import { HEIGHT } from '../constants.js';
import type { Nature } from '../nature/nature.js';
import { type Cell, Cube, cellAt, isInside, type World } from '../world.js';
import { Action, type Plan } from './plans.js';
import { distance, floorOf, isLoose, sphereIn } from './space.js';

interface Flight {
  readonly plan: Plan;
  /** The sphere's cell and its load's, the leading one first. */
  readonly cells: readonly Cell[];
  readonly shift: number;
  /** The cells that it enters and does not already fill. */
  readonly needs: readonly Cell[];
}

/** Moves, then falls: the only phases in which a cube changes cell. */
export class Motion {
  readonly #world: World;
  readonly #nature: Nature;
  /** The floor cells of the columns where something may fall, besides those that hold a sphere. */
  #unsettled = new Set<Cell>();

  constructor(world: World, nature: Nature) {
    this.#world = world;
    this.#nature = nature;
    const { cubes } = world;
    for (let cell = 1; cell < cubes.length; cell++) {
      if (cubes[cell - 1] === Cube.EMPTY && cell % HEIGHT > 0 && isLoose(cubes[cell])) {
        this.#unsettled.add(floorOf(cell));
      }
    }
  }

  fly(plans: readonly Plan[]): void {
    const flights = plans.flatMap((plan) => this.#possibleFlight(plan) ?? []);
    const demand = new Map<Cell, number>();
    for (const { needs } of flights) for (const cell of needs) demand.set(cell, (demand.get(cell) ?? 0) + 1);
    for (const { plan, cells, shift, needs } of flights) {
      if (needs.some((cell) => demand.get(cell) !== 1)) {
        plan.failure = 'collision';
        continue;
      }
      this.#unsettled.add(floorOf(plan.sphere.cell));
      for (const cell of cells) this.#moveCube(cell, cell + shift);
    }
    for (const plan of plans) {
      const { order, from, load } = plan;
      if (order?.action !== Action.MOVE) continue;
      if (distance(from, order.to) > 1) plan.failure = 'not-adjacent';
      else if (load !== order.load) plan.failure ??= 'short-load';
    }
  }

  fall(plans: readonly Plan[]): void {
    const { cubes } = this.#world;
    const columns = this.#unsettled;
    this.#unsettled = new Set();
    const held = new Set<Cell>();
    const sinking = new Set<Cell>();
    for (const { sphere, state, load } of plans) {
      columns.add(floorOf(sphere.cell));
      for (let depth = 1; depth <= load; depth++) held.add(sphere.cell - depth);
      if (state === 'blocked' || state === 'exhausted') sinking.add(sphere.cell);
    }
    for (const floor of columns) {
      // Upwards, so that a stack falls together and no cube is met twice.
      for (let cell = floor + 1; cell < floor + HEIGHT; cell++) {
        const cube = cubes[cell];
        if (cube === Cube.EMPTY || cubes[cell - 1] !== Cube.EMPTY) continue;
        if (isLoose(cube) ? held.has(cell) : !sinking.has(cell)) continue;
        this.#moveCube(cell, cell - 1);
        this.#unsettled.add(floor);
      }
    }
  }

  /** The plan's move, if only another move could stop it. Otherwise the plan is told what does. */
  #possibleFlight(plan: Plan): Flight | undefined {
    const world = this.#world;
    const { sphere, to, load } = plan;
    if (!to) return undefined;
    if (!isInside(world, ...to) || to[2] < load) {
      plan.failure = 'outside';
      return undefined;
    }
    const shift = cellAt(world, ...to) - sphere.cell;
    const cells: Cell[] = [];
    for (let depth = 0; depth <= load; depth++) cells.push(sphere.cell - depth);
    if (shift < 0) cells.reverse();
    const needs = cells.map((cell) => cell + shift).filter((cell) => !cells.includes(cell));
    if (needs.every((cell) => world.cubes[cell] === Cube.EMPTY)) return { plan, cells, shift, needs };
    plan.failure = 'occupied';
    return undefined;
  }

  #moveCube(from: Cell, to: Cell): void {
    const sphere = sphereIn(this.#world, from);
    this.#nature.moveCube(from, to);
    if (sphere) sphere.cell = to;
  }
}
