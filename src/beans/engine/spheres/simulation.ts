import { MAX_ENERGY } from '../constants.js';
import { Nature } from '../nature/nature.js';
import { type Cell, type Cube, cellAt, NONE, type Sphere, type World } from '../world.js';
import type { Failure } from './failures.js';
import { Farming } from './farming.js';
import { give } from './gifts.js';
import { Messages, type PublicMessage } from './messages.js';
import { Motion } from './motion.js';
import { makePlans, type Order, type Plan } from './plans.js';
import { LineOfSight } from './sight.js';
import { isResting, sphereIn, wellIn } from './space.js';
import { Tallies } from './tallies.js';

/** Plays turns on a world, and tells each sphere what it may know. A sphere is named by its index in the world. */
export class Simulation {
  readonly world: World;
  readonly tallies: Tallies;
  readonly #nature: Nature;
  readonly #farming: Farming;
  readonly #motion: Motion;
  readonly #sight: LineOfSight;
  #messages = new Messages();
  #plans = new Map<Sphere, Plan>();

  constructor(world: World, nature = new Nature(world)) {
    this.world = world;
    this.tallies = new Tallies(world);
    this.#nature = nature;
    this.#farming = new Farming(world, this.#nature, this.tallies);
    this.#motion = new Motion(world, this.#nature);
    this.#sight = new LineOfSight(world);
  }

  /** All of a turn after the programs. A sphere with no order stays in place, carrying nothing. */
  step(orders: readonly (Order | undefined)[]): void {
    const { world } = this;
    const messages = new Messages();
    const plans = makePlans(world, orders);
    for (const plan of plans) {
      if (plan.state === 'blocked' || plan.state === 'captive') messages.announce(plan.state, plan);
    }
    this.#farming.harvest(plans, messages);
    this.#farming.plant(plans);
    give(world, plans, messages, this.tallies);
    messages.send(plans);
    this.#motion.fly(plans);
    this.#motion.fall(plans);
    this.#nature.rain();
    this.#nature.flow();
    this.#nature.grow();
    for (const sphere of world.spheres) if (isResting(world, sphere.cell)) sphere.energy = MAX_ENERGY;
    this.#messages = messages;
    this.#plans = new Map(plans.map((plan) => [plan.sphere, plan]));
    for (const plan of plans) this.tallies.turn(plan, orders[world.spheres.indexOf(plan.sphere)] !== undefined);
    world.turn++;
  }

  sees(sphereIndex: number, x: number, y: number, z: number): boolean {
    return this.#sight.reaches(this.#sphere(sphereIndex).cell, x, y, z);
  }

  cubeAt(sphereIndex: number, x: number, y: number, z: number): Cube | null {
    return this.#look(sphereIndex, x, y, z, (cell) => this.world.cubes[cell] as Cube);
  }

  waterAt(sphereIndex: number, x: number, y: number, z: number): number | null {
    return this.#look(sphereIndex, x, y, z, (cell) => this.world.water[cell] as number);
  }

  breedAt(sphereIndex: number, x: number, y: number, z: number): number | null {
    const { world } = this;
    const breedIn = (cell: Cell) =>
      sphereIn(world, cell)?.people ?? wellIn(world, cell)?.owner ?? (world.sower[cell] as number);
    return this.#look(sphereIndex, x, y, z, breedIn);
  }

  idAt(sphereIndex: number, x: number, y: number, z: number): number | null {
    return this.#look(sphereIndex, x, y, z, (cell) => sphereIn(this.world, cell)?.id ?? NONE);
  }

  cultureAt(sphereIndex: number, x: number, y: number, z: number): number | null {
    return this.#look(sphereIndex, x, y, z, (cell) => this.world.growth[cell] as number);
  }

  /** Whether last turn's action went exactly as ordered; true before the first turn. */
  success(sphereIndex: number): boolean {
    return this.lastFailure(sphereIndex) === null;
  }

  lastFailure(sphereIndex: number): Failure | null {
    return this.lastPlan(sphereIndex)?.failure ?? null;
  }

  lastPlan(sphereIndex: number): Readonly<Plan> | undefined {
    return this.#plans.get(this.#sphere(sphereIndex));
  }

  /** Last turn's events. */
  publicMessages(): readonly PublicMessage[] {
    return this.#messages.public;
  }

  /** What that people's spheres sent last turn. */
  privateMessages(people: number): readonly (readonly number[])[] {
    return this.#messages.privateTo(people);
  }

  #look<Value>(sphereIndex: number, x: number, y: number, z: number, read: (cell: Cell) => Value): Value | null {
    return this.sees(sphereIndex, x, y, z) ? read(cellAt(this.world, x, y, z)) : null;
  }

  #sphere(index: number): Sphere {
    const sphere = this.world.spheres[index];
    if (!sphere) throw new RangeError(`No sphere has index ${index}`);
    return sphere;
  }
}
