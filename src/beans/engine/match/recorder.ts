import { gzipSync } from 'node:zlib';
import { Nature } from '../nature/nature.js';
import { FAILURES } from '../spheres/failures.js';
import { Action, type Order, type Plan } from '../spheres/plans.js';
import type { Simulation } from '../spheres/simulation.js';
import { type Cell, NONE, type World } from '../world.js';
import { Change, type Deed, type Radio, type Recording, type Turn } from './recording.js';

/** JSON, gzipped, in base64: it can be stored, and put in a page, as it is. */
export function pack(value: unknown): string {
  return gzipSync(JSON.stringify(value)).toString('base64');
}

const base64 = (layer: Uint8Array | Int8Array | readonly number[]): string =>
  Buffer.from(Uint8Array.from(layer)).toString('base64');

class WatchedNature extends Nature {
  readonly changes: Turn['changes'] = [];

  override moveCube(from: Cell, to: Cell): void {
    this.changes.push([Change.MOVE, from, to - from]);
    super.moveCube(from, to);
  }

  override sow(cell: Cell, people: number): void {
    this.changes.push([Change.SOW, cell, people]);
    super.sow(cell, people);
  }

  override uproot(cell: Cell): void {
    this.changes.push([Change.UPROOT, cell, 0]);
    super.uproot(cell);
  }
}

/** Watches a match from its first world. The simulation must use its `nature`. */
export class Recorder {
  readonly nature: WatchedNature;
  readonly #recording: Recording;
  readonly #radios: Radio[];
  readonly #cells: Cell[] = [];
  readonly #wellBeans: number[] = [];

  constructor(private readonly world: World) {
    const { side, peoples, cubes, water, growth, sower, wells, spheres } = world;
    this.nature = new WatchedNature(world);
    this.#radios = Array.from({ length: peoples }, () => ({}));
    this.#recording = {
      side,
      peoples,
      layers: { cubes: base64(cubes), water: base64(water), growth: base64(growth), sower: base64(sower) },
      rain: this.nature.calendar.map((columns) => columns.map((column, index) => column - (columns[index - 1] ?? 0))),
      wells: wells.map(({ x, y, top }) => ({ x, y, top })),
      tracks: spheres.map(({ people, id }) => ({ people, id, states: [], deeds: [] })),
      turns: [],
    };
    this.#addStates();
  }

  /** After the simulation's step. */
  addTurn(simulation: Simulation, orders: readonly (Order | undefined)[]): void {
    const { tracks, turns } = this.#recording;
    for (const [index, { people, id, deeds }] of tracks.entries()) {
      const [order, plan, radio] = [orders[index], simulation.lastPlan(index), this.#radios[people]];
      if (plan) deeds.push(deedOf(plan, order));
      if (radio && order?.action === Action.SEND) radio[`${turns.length}/${id}`] = base64(order.bytes);
    }
    const wells: Turn['wells'] = [];
    for (const [index, { owner, beans }] of this.world.wells.entries()) {
      if (beans !== (this.#wellBeans[index] ?? 0)) wells.push([index, owner, beans]);
      this.#wellBeans[index] = beans;
    }
    turns.push({ changes: this.nature.changes.splice(0), wells });
    this.#addStates();
  }

  radioOf(people: number): string {
    return pack(this.#radios[people]);
  }

  finish(): string {
    return pack(this.#recording);
  }

  #addStates(): void {
    for (const [index, { cell, energy, beans, seeds }] of this.world.spheres.entries()) {
      this.#recording.tracks[index]?.states.push([cell - (this.#cells[index] ?? 0), energy, beans, seeds]);
      this.#cells[index] = cell;
    }
  }
}

function deedOf({ from, load, failure }: Plan, order: Order | undefined): Deed {
  const cause = failure ? FAILURES.indexOf(failure) : NONE;
  if (!order) return [load, cause];
  if (!('to' in order)) return [load, cause, order.action];
  const [x, y, z] = order.to;
  const count = order.action === Action.MOVE ? order.load : order.beans;
  return [load, cause, order.action, x - from[0], y - from[1], z - from[2], count];
}
