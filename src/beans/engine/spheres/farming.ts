import { HARVEST_TURNS, MAX_BEANS, SEEDS_PER_BEAN } from '../constants.js';
import type { Nature } from '../nature/nature.js';
import { NONE, type Sphere, type World } from '../world.js';
import type { Failure } from './failures.js';
import type { Messages } from './messages.js';
import { Action, type Plan } from './plans.js';
import { distance, isOnCotton } from './space.js';
import type { Tallies } from './tallies.js';

export class Farming {
  readonly #world: World;
  readonly #nature: Nature;
  readonly #tallies: Tallies;
  /** The turns in a row that each sphere has spent on an unfinished harvest. */
  #progress = new Map<Sphere, number>();

  constructor(world: World, nature: Nature, tallies: Tallies) {
    this.#world = world;
    this.#nature = nature;
    this.#tallies = tallies;
  }

  harvest(plans: readonly Plan[], messages: Messages): void {
    const before = this.#progress;
    this.#progress = new Map();
    for (const plan of plans) {
      const { sphere, order } = plan;
      if (order?.action !== Action.HARVEST) continue;
      plan.failure = this.#whyNoHarvest(sphere);
      if (plan.failure) continue;
      if (plans.some((other) => other.sphere.people !== sphere.people && distance(other.from, plan.from) === 1)) {
        plan.failure = 'interrupted';
        messages.announce('harvest-interrupted', plan);
        continue;
      }
      const turns = (before.get(sphere) ?? 0) + 1;
      if (turns < this.#turnsToHarvest(sphere)) {
        this.#progress.set(sphere, turns);
      } else {
        this.#tallies.harvest(sphere.people, this.#world.sower[sphere.cell - 1] ?? NONE);
        this.#nature.uproot(sphere.cell - 1);
        sphere.beans++;
      }
    }
  }

  plant(plans: readonly Plan[]): void {
    for (const plan of plans) {
      const { sphere, order } = plan;
      if (order?.action !== Action.PLANT) continue;
      plan.failure = this.#whyNoPlanting(sphere);
      if (plan.failure) continue;
      this.#tallies.plant(sphere.people, sphere.seeds === 0);
      if (sphere.seeds === 0) {
        sphere.beans--;
        sphere.seeds = SEEDS_PER_BEAN;
      }
      sphere.seeds--;
      this.#nature.sow(sphere.cell - 1, sphere.people);
    }
  }

  #whyNoHarvest(sphere: Sphere): Failure | undefined {
    const growth = this.#growthBelow(sphere) ?? NONE;
    if (growth === NONE) return 'no-plant';
    if (growth > 0) return 'not-ripe';
    return sphere.beans >= MAX_BEANS ? 'full' : undefined;
  }

  #whyNoPlanting(sphere: Sphere): Failure | undefined {
    const growth = this.#growthBelow(sphere);
    if (growth === undefined) return 'no-cotton';
    if (growth !== NONE) return 'already-planted';
    return sphere.seeds === 0 && sphere.beans === 0 ? 'no-seed' : undefined;
  }

  /** Undefined where there is no cotton. */
  #growthBelow({ cell }: Sphere): number | undefined {
    return isOnCotton(this.#world, cell) ? this.#world.growth[cell - 1] : undefined;
  }

  #turnsToHarvest({ cell, people }: Sphere): number {
    const sower = this.#world.sower[cell - 1];
    if (sower === NONE) return HARVEST_TURNS.wild;
    return sower === people ? HARVEST_TURNS.own : HARVEST_TURNS.foreign;
  }
}
