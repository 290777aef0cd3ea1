import type { Account } from '../contract.js';
import { NONE, type Sphere, type Well, type World } from '../world.js';
import type { Failure } from './failures.js';
import type { Plan } from './plans.js';

const emptyTally = () => ({
  beans: { harvested: 0, received: 0, sown: 0, given: 0, lost: 0 },
  plants: { planted: 0, stolen: 0 },
  orders: { given: 0, failed: 0, causes: {} as Partial<Record<Failure, number>> },
  turns: { blocked: 0, captive: 0 },
});
type Tally = ReturnType<typeof emptyTally>;

/** Counts what each people does, for its account. */
export class Tallies {
  readonly #tallies: Tally[] = [];

  constructor(private readonly world: World) {}

  of(people: number): Omit<Account, 'budget'> {
    const tally = structuredClone(this.#for(people));
    const held = this.world.spheres.reduce((sum, sphere) => sum + (sphere.people === people ? sphere.beans : 0), 0);
    return { ...tally, beans: { ...tally.beans, held } };
  }

  harvest(people: number, sower: number): void {
    this.#for(people).beans.harvested++;
    if (sower !== NONE && sower !== people) this.#for(sower).plants.stolen++;
  }

  plant(people: number, usesBean: boolean): void {
    this.#for(people).plants.planted++;
    if (usesBean) this.#for(people).beans.sown++;
  }

  gift(giver: number, receiver: Sphere | Well, count: number): void {
    const { beans } = this.#for(giver);
    if ('owner' in receiver) beans[receiver.owner === giver ? 'given' : 'lost'] += count;
    else if (receiver.people !== giver) {
      beans.lost += count;
      this.#for(receiver.people).beans.received += count;
    }
  }

  turn({ sphere, state, failure }: Plan, ordered: boolean): void {
    const { orders, turns } = this.#for(sphere.people);
    if (state === 'blocked' || state === 'captive') turns[state]++;
    if (!ordered) return;
    orders.given++;
    if (!failure) return;
    orders.failed++;
    orders.causes[failure] = (orders.causes[failure] ?? 0) + 1;
  }

  #for(people: number): Tally {
    this.#tallies[people] ??= emptyTally();
    return this.#tallies[people];
  }
}
