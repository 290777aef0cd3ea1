import { Random } from '../../../sdk/random.js';
import { HEIGHT, MESSAGE_BYTES, SPHERES_PER_PEOPLE } from '../constants.js';
import { Action, type Order } from '../spheres/plans.js';
import type { Simulation } from '../spheres/simulation.js';
import { type Position, positionOf, type Sphere } from '../world.js';
import type { Arguments } from './machine.js';
import { Call, REFUSED, UNSEEN } from './prelude.js';

const RANDOM_STATES = 2 ** 32;
/** More than any load or gift, so that asking for too many stays a failure. */
const MAX_COUNT = 255;

const pack = ([x, y, z]: Position): number => x | (y << 8) | (z << 16);

/** Answers one sphere's calls about the world, and keeps its last order. */
export class SphereApi {
  order: Order | undefined;
  readonly #simulation: Simulation;
  readonly #random: Random;
  #publicHeard = 0;
  #privateHeard = 0;

  constructor(
    simulation: Simulation,
    readonly sphere: Sphere,
    readonly index: number,
  ) {
    this.#simulation = simulation;
    this.#random = new Random(simulation.world.seed, `program ${sphere.people}/${sphere.id}`);
  }

  startTurn(): void {
    this.order = undefined;
    this.#publicHeard = 0;
    this.#privateHeard = 0;
  }

  answer(call: Call, args: Arguments): number | string | undefined {
    if (call <= Call.CULTURE) return this.#look(call, args.number(1), args.number(2), args.number(3));
    const simulation = this.#simulation;
    const { world } = simulation;
    switch (call) {
      case Call.POSITION:
        return pack(positionOf(world, this.sphere.cell));
      case Call.BEANS:
        return this.sphere.beans;
      case Call.SEEDS:
        return this.sphere.seeds;
      case Call.STAMINA:
        return this.sphere.energy;
      case Call.SPHERES:
        return SPHERES_PER_PEOPLE;
      case Call.MAP_SIZE:
        return pack([world.side, world.side, HEIGHT]);
      case Call.TURN:
        return world.turn;
      case Call.BREED:
        return this.sphere.people;
      case Call.SUCCESS:
        return Number(simulation.success(this.index));
      case Call.LAST_FAILURE:
        return simulation.lastFailure(this.index) ?? undefined;
      case Call.RANDOM:
        return this.#random.below(RANDOM_STATES) / RANDOM_STATES;
      case Call.LISTEN_PUBLIC:
        return JSON.stringify(simulation.publicMessages()[this.#publicHeard++]);
      case Call.LISTEN_PRIVATE:
        return JSON.stringify(simulation.privateMessages(this.sphere.people)[this.#privateHeard++]);
      default: {
        const order = orderOf(call, args);
        this.order = order ?? this.order;
        return order ? undefined : REFUSED;
      }
    }
  }

  #look(call: Call, x: number, y: number, z: number): number {
    if (!Number.isInteger(x) || !Number.isInteger(y) || !Number.isInteger(z)) return REFUSED;
    const simulation = this.#simulation;
    switch (call) {
      case Call.CUBE:
        return simulation.cubeAt(this.index, x, y, z) ?? UNSEEN;
      case Call.WATER:
        return simulation.waterAt(this.index, x, y, z) ?? UNSEEN;
      case Call.BREED_AT:
        return simulation.breedAt(this.index, x, y, z) ?? UNSEEN;
      case Call.ID:
        return simulation.idAt(this.index, x, y, z) ?? UNSEEN;
      default:
        return simulation.cultureAt(this.index, x, y, z) ?? UNSEEN;
    }
  }
}

function orderOf(call: Call, args: Arguments): Order | undefined {
  if (call === Call.PLANT) return { action: Action.PLANT };
  if (call === Call.HARVEST) return { action: Action.HARVEST };
  if (call === Call.SEND) {
    const text = args.text(1);
    return { action: Action.SEND, bytes: text ? text.split(',', MESSAGE_BYTES).map((byte) => Number(byte) & 255) : [] };
  }
  const to: Position = [args.number(1), args.number(2), args.number(3)];
  const count = Math.min(args.number(4), MAX_COUNT);
  if (!to.every(Number.isInteger) || !Number.isInteger(count) || count < 0) return undefined;
  return call === Call.MOVE ? { action: Action.MOVE, to, load: count } : { action: Action.GIVE, to, beans: count };
}
