// Only + − × ÷ are used here and in training, since they round alike on every machine and `Math.exp` need not.
import { PHASES } from '../rules/board.js';
import { nearnessOfEnd, STAGES } from './features.js';
import type { Inputs } from './inputs.js';

/** The places that `describe` takes. */
export const WIDTH = 119;
export const HIDDEN = 32;
/** A phase's weights: a row for each input, a row for each of the two outputs, and a slope for each stage. */
export const GAIN_AT = WIDTH * HIDDEN;
export const SHIFT_AT = GAIN_AT + HIDDEN;
export const SLOPES_AT = SHIFT_AT + HIDDEN;
export const PER_PHASE = SLOPES_AT + STAGES;
export const WEIGHT_COUNT = PHASES * PER_PHASE;
/** Weights are stored as whole multiples of one over this. */
export const WEIGHT_SCALE = 4096;

/** Log-odds beyond this are as good as certain. */
export const CERTAIN = 30;

/** The logistic curve, near enough. */
export function chanceFrom(odds: number): number {
  if (Math.abs(odds) >= CERTAIN) return odds > 0 ? 1 : 0;
  let power = 1 + Math.abs(odds) / 1024;
  for (let squarings = 0; squarings < 10; squarings++) power *= power;
  return (odds > 0 ? power : 1) / (1 + power);
}

/** One hidden layer for each phase. It foresees the final margin, and from that the odds of winning. */
export class Network {
  /** These two are left by the last call of `odds`. */
  readonly hidden = new Float64Array(HIDDEN);
  margin = 0;

  constructor(readonly weights: Float64Array) {}

  /** The log-odds of winning. */
  odds({ places, values, size, phase, stage, lead }: Inputs): number {
    const { weights, hidden } = this;
    const start = (phase - 1) * PER_PHASE;
    // Eight sums at a time stay in registers.
    for (let unit = 0; unit < HIDDEN; unit += 8) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      let e = 0;
      let f = 0;
      let g = 0;
      let h = 0;
      for (let index = 0; index < size; index++) {
        const at = start + unit + (places[index] as number) * HIDDEN;
        const value = values[index] as number;
        a += value * (weights[at] as number);
        b += value * (weights[at + 1] as number);
        c += value * (weights[at + 2] as number);
        d += value * (weights[at + 3] as number);
        e += value * (weights[at + 4] as number);
        f += value * (weights[at + 5] as number);
        g += value * (weights[at + 6] as number);
        h += value * (weights[at + 7] as number);
      }
      hidden[unit] = a;
      hidden[unit + 1] = b;
      hidden[unit + 2] = c;
      hidden[unit + 3] = d;
      hidden[unit + 4] = e;
      hidden[unit + 5] = f;
      hidden[unit + 6] = g;
      hidden[unit + 7] = h;
    }
    let gain = 0;
    let shift = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const sum = hidden[unit] as number;
      const active = (sum + Math.abs(sum)) / 2;
      hidden[unit] = active;
      gain += active * (weights[start + GAIN_AT + unit] as number);
      shift += active * (weights[start + SHIFT_AT + unit] as number);
    }
    this.margin = lead + gain;
    // Far from the end only the margin counts: anything else that is learnt there is noise.
    return this.margin * (weights[start + SLOPES_AT + stage] as number) + shift * nearnessOfEnd(stage);
  }
}
