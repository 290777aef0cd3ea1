import { ACTION_COST, CLIMB_FACTOR, LEVEL_MOVE_COSTS } from '../constants.js';
import { type Cell, type Position, positionOf, type Sphere, type World } from '../world.js';
import type { Failure } from './failures.js';
import { cubeAbove, distance, isLoose, liftable } from './space.js';

export enum Action {
  MOVE,
  HARVEST,
  PLANT,
  GIVE,
  SEND,
}

/** A program chose these integers: all but a message's bytes may be negative, huge or outside the world. */
export type Order =
  | { readonly action: Action.MOVE; readonly to: Position; readonly load: number }
  | { readonly action: Action.HARVEST }
  | { readonly action: Action.PLANT }
  | { readonly action: Action.GIVE; readonly to: Position; readonly beans: number }
  | { readonly action: Action.SEND; readonly bytes: readonly number[] };

export type State = 'free' | 'blocked' | 'captive' | 'exhausted';

/** What one sphere is doing this turn. */
export interface Plan {
  readonly sphere: Sphere;
  /** Where it began the turn. */
  readonly from: Position;
  readonly state: State;
  /** Only a free sphere has one, and has paid for it. */
  readonly order?: Order;
  /** The adjacent place that it is trying to move to. */
  readonly to?: Position | undefined;
  /** The cubes that it holds, whether or not its move goes through. */
  readonly load: number;
  /** Why it did not go exactly as ordered; set by the phase that carries out the order. */
  failure?: Failure | undefined;
}

/**
 * Settles loads, captives and blocks, and takes the energy. The plans come in order of cell, highest first: that is
 * down each column, and it keeps every later phase from depending on how peoples and spheres are numbered.
 */
export function makePlans(world: World, orders: readonly (Order | undefined)[]): Plan[] {
  const queue = world.spheres.map((sphere, index) => ({ sphere, order: orders[index] }));
  queue.sort((one, other) => other.sphere.cell - one.sphere.cell);
  const held = new Set<Cell>();
  const pressed = new Set<Cell>();
  return queue.map(({ sphere, order }) => {
    const { cell } = sphere;
    const from = positionOf(world, cell);
    if (held.has(cell)) return idle(sphere, from, 'captive');
    if (pressed.has(cell) || (isLoose(cubeAbove(world, cell)) && !held.has(cell + 1))) {
      return idle(sphere, from, 'blocked');
    }
    const plan = pay(world, sphere, from, order ?? { action: Action.MOVE, to: from, load: 0 });
    for (let depth = 1; depth <= plan.load; depth++) held.add(cell - depth);
    if (plan.to && plan.to[2] < from[2] && from[2] > 0) pressed.add(cell - 1);
    return plan;
  });
}

function idle(sphere: Sphere, from: Position, state: Exclude<State, 'free'>): Plan {
  return { sphere, from, state, load: 0, failure: state };
}

function pay(world: World, sphere: Sphere, from: Position, order: Order): Plan {
  const moving = order.action === Action.MOVE;
  const load = moving ? Math.max(0, Math.min(order.load, liftable(world, sphere.cell))) : 0;
  const to = moving && distance(from, order.to) === 1 ? order.to : undefined;
  const cost = moving ? moveCost(load, to ? to[2] - from[2] : 0) : ACTION_COST;
  if (cost > sphere.energy) return idle(sphere, from, 'exhausted');
  sphere.energy -= cost;
  return { sphere, from, state: 'free', order, to, load, failure: undefined };
}

function moveCost(load: number, rise: number): number {
  if (rise < 0) return 0;
  return (LEVEL_MOVE_COSTS[load] as number) * (rise > 0 ? CLIMB_FACTOR : 1);
}
