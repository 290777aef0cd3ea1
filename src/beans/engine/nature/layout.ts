import type { Random } from '../../../sdk/random.js';
import { CELLS_PER_WELL, MIN_WELLS_PER_PEOPLE } from '../constants.js';
import type { Spot } from '../world.js';

export interface Layout {
  readonly wells: readonly Spot[];
  /** The well beside which each people starts. */
  readonly homes: readonly Spot[];
}

const EDGE_MARGIN = 7;
const ATTEMPTS = 1200;
const SAMPLES_A_SIDE = 14;
const HOME_RING = 0.36;

export function distance(one: Spot, other: Spot): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

export function distanceToNearest(spot: Spot, others: readonly Spot[]): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const other of others) if (other !== spot) nearest = Math.min(nearest, distance(spot, other));
  return nearest;
}

export function distanceToEdge({ x, y }: Spot, side: number): number {
  return Math.min(x, y, side - 1 - x, side - 1 - y);
}

export function centreOf(side: number): Spot {
  return { x: (side - 1) / 2, y: (side - 1) / 2 };
}

/** A spot and its copies around the map's centre, one for each people. */
export function ringOf({ x, y }: Spot, side: number, peoples: number): Spot[] {
  const centre = centreOf(side);
  return Array.from({ length: peoples }, (_, people) => {
    // Whole 4096ths, so that no map depends on the last digit of a sine.
    const cos = Math.round(4096 * Math.cos((2 * Math.PI * people) / peoples)) / 4096;
    const sin = Math.round(4096 * Math.sin((2 * Math.PI * people) / peoples)) / 4096;
    return {
      x: Math.round(centre.x + (x - centre.x) * cos - (y - centre.y) * sin),
      y: Math.round(centre.y + (x - centre.x) * sin + (y - centre.y) * cos),
    };
  });
}

/** Wells come in rings, so every people has the same ones at the same distances. Rings are nudged until evenly spread. */
export function layOut(random: Random, side: number, peoples: number): Layout {
  const ringNear = (spot: Spot, reach: number): Spot[] => {
    for (;;) {
      const x = spot.x + random.below(2 * reach + 1) - reach;
      const y = spot.y + random.below(2 * reach + 1) - reach;
      const ring = ringOf({ x, y }, side, peoples);
      if (ring.every((well) => distanceToEdge(well, side) >= EDGE_MARGIN)) return ring;
    }
  };
  const half = Math.floor(side / 2);
  const anyRing = (): Spot[] => ringNear({ x: half, y: half }, half);
  const count = Math.max(MIN_WELLS_PER_PEOPLE, Math.round((side * side) / CELLS_PER_WELL / peoples));
  let rings = Array.from({ length: count }, anyRing);
  let best = unevenness(rings.flat(), side);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const index = attempt % count;
    const first = rings[index]?.[0];
    const tried = rings.with(index, first && random.below(3) > 0 ? ringNear(first, 3) : anyRing());
    const score = unevenness(tried.flat(), side);
    if (score < best) [rings, best] = [tried, score];
  }
  const offRing = (ring: Spot[]): number => Math.abs(distanceToNearest(centreOf(side), ring) - HOME_RING * side);
  return { wells: rings.flat(), homes: rings.reduce((one, other) => (offRing(other) < offRing(one) ? other : one)) };
}

/** Grows with places far from any well, and with wells close to each other. */
function unevenness(wells: readonly Spot[], side: number): number {
  const step = side / SAMPLES_A_SIDE;
  let total = 0;
  for (let row = 0; row < SAMPLES_A_SIDE; row++) {
    for (let rank = 0; rank < SAMPLES_A_SIDE; rank++) {
      total += distanceToNearest({ x: (rank + 0.5) * step - 0.5, y: (row + 0.5) * step - 0.5 }, wells) ** 2;
    }
  }
  const closest = Math.min(...wells.map((well) => distanceToNearest(well, wells)));
  return Math.sqrt(total) / SAMPLES_A_SIDE - closest / 8;
}
