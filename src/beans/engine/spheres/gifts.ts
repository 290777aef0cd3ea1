import { Random } from '../../../sdk/random.js';
import { MAX_BEANS } from '../constants.js';
import { cellAt, isInside, NONE, type Position, type Sphere, type Well, type World } from '../world.js';
import type { Messages } from './messages.js';
import { Action, type Plan } from './plans.js';
import { distance, sphereIn, wellIn } from './space.js';
import type { Tallies } from './tallies.js';

interface Gift {
  readonly plan: Plan;
  readonly ordered: number;
  /** Cut to what the giver has, then to what the receiver can hold. */
  beans: number;
}

/** Gifts are simultaneous: all are sized before any bean changes hands. */
export function give(world: World, plans: readonly Plan[], messages: Messages, tallies: Tallies): void {
  const offers = collectOffers(world, plans);
  for (const [receiver, gifts] of offers) {
    if (!('owner' in receiver)) shareRoom(world, gifts, MAX_BEANS - receiver.beans);
    else if (receiver.owner === NONE) claim(world, receiver, gifts, messages);
  }
  for (const [receiver, gifts] of offers) {
    for (const { plan, ordered, beans } of gifts) {
      plan.sphere.beans -= beans;
      receiver.beans += beans;
      if (beans !== ordered) plan.failure ??= 'receiver-full';
      tallies.gift(plan.sphere.people, receiver, beans);
    }
  }
}

function collectOffers(world: World, plans: readonly Plan[]): Map<Sphere | Well, Gift[]> {
  const offers = new Map<Sphere | Well, Gift[]>();
  for (const plan of plans) {
    const { order, sphere, from } = plan;
    if (order?.action !== Action.GIVE) continue;
    const adjacent = distance(from, order.to) === 1;
    const receiver = adjacent ? receiverAt(world, order.to) : undefined;
    if (!receiver) {
      plan.failure = adjacent ? 'no-receiver' : 'not-adjacent';
      continue;
    }
    const gift = { plan, ordered: order.beans, beans: Math.max(0, Math.min(order.beans, sphere.beans)) };
    if (gift.beans !== gift.ordered) plan.failure = 'too-few-beans';
    offers.set(receiver, [...(offers.get(receiver) ?? []), gift]);
  }
  return offers;
}

function receiverAt(world: World, place: Position): Sphere | Well | undefined {
  if (!isInside(world, ...place)) return undefined;
  const cell = cellAt(world, ...place);
  return sphereIn(world, cell) ?? wellIn(world, cell);
}

/** Trims the largest gift, a bean at a time, until they all fit. */
function shareRoom(world: World, gifts: readonly Gift[], room: number): void {
  const offered = gifts.reduce((total, { beans }) => total + beans, 0);
  const lot = lotFor(world, gifts);
  for (let excess = offered - room; excess > 0; excess--) largest(gifts, lot).beans--;
}

function claim(world: World, well: Well, gifts: readonly Gift[], messages: Messages): void {
  const { plan, beans } = largest(gifts, lotFor(world, gifts));
  if (beans === 0) return;
  well.owner = plan.sphere.people;
  messages.announce('well-claimed', plan);
}

function largest(gifts: readonly Gift[], lot: Random): Gift {
  const most = Math.max(...gifts.map(({ beans }) => beans));
  return lot.pick(gifts.filter(({ beans }) => beans === most));
}

function lotFor({ seed, turn }: World, gifts: readonly Gift[]): Random {
  return new Random(seed, `lot/${turn}/${gifts.map(({ plan }) => plan.sphere.cell).join()}`);
}
