import type { Random } from '../../../sdk/random.js';
import type { Spot } from '../world.js';

export type Noise = (spot: Spot) => number;

const GRAIN = 1 << 20;

/** Smooth bumps about `scale` cells wide, mostly from -1 to 1. For two peoples, opposite spots are alike. */
export function makeNoise(random: Random, side: number, peoples: number, scale: number): Noise {
  const width = Math.ceil(side / scale) + 2;
  const knots = Array.from({ length: width * width }, () => (2 * random.below(GRAIN)) / GRAIN - 1);
  const sample = (x: number, y: number): number => {
    const knot = Math.floor(y / scale) * width + Math.floor(x / scale);
    const row = (at: number): number => blend(knots[at] ?? 0, knots[at + 1] ?? 0, (x % scale) / scale);
    return blend(row(knot), row(knot + width), (y % scale) / scale);
  };
  if (peoples > 2) return ({ x, y }) => sample(x, y);
  return ({ x, y }) => (sample(x, y) + sample(side - 1 - x, side - 1 - y)) * Math.SQRT1_2;
}

/** Eases from one value to the other as `share` goes from 0 to 1. */
export function blend(from: number, to: number, share: number): number {
  const eased = Math.max(0, Math.min(1, share));
  return from + (to - from) * eased * eased * (3 - 2 * eased);
}
