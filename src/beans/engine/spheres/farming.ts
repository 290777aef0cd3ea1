import { HARVEST_TURNS, MAX_BEANS, SEEDS_PER_BEAN } from '../constants.js';
import type { Nature } from '../nature/nature.js';
import { NONE, type Sphere, type World } from '../world.js';
import type { Messages } from './messages.js';
import { Action, type Plan } from './plans.js';
import { distance, isOnCotton } from './space.js';

export class Farming {
  readonly #world: World;
  readonly #nature: Nature;
  /** The turns in a row that each sphere has spent on an unfinished harvest. */
  #progress = new Map<Sphere, number>();

  constructor(world: World, nature: Nature) {
    this.#world = world;
    this.#nature = nature;
  }

  harvest(plans: readonly Plan[], messages: Messages): void {
    const before = this.#progress;
    this.#progress = new Map();
    for (const plan of plans) {
      const { sphere, order } = plan;
      if (order?.action !== Action.HARVEST || sphere.beans >= MAX_BEANS || this.#growthBelow(sphere) !== 0) continue;
      if (plans.some((other) => other.sphere.people !== sphere.people && distance(other.from, plan.from) === 1)) {
        messages.announce('harvest-interrupted', plan);
        continue;
      }
      plan.success = true;
      const turns = (before.get(sphere) ?? 0) + 1;
      if (turns < this.#turnsToHarvest(sphere)) {
        this.#progress.set(sphere, turns);
      } else {
        this.#nature.uproot(sphere.cell - 1);
        sphere.beans++;
      }
    }
  }

  plant(plans: readonly Plan[]): void {
    for (const plan of plans) {
      const { sphere, order } = plan;
      if (order?.action !== Action.PLANT || this.#growthBelow(sphere) !== NONE) continue;
      if (sphere.seeds === 0) {
        if (sphere.beans === 0) continue;
        sphere.beans--;
        sphere.seeds = SEEDS_PER_BEAN;
      }
      sphere.seeds--;
      this.#nature.sow(sphere.cell - 1, sphere.people);
      plan.success = true;
    }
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
