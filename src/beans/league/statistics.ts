/** The normal quantile for a two-sided interval of 95%. */
const Z = 1.959964;
/** Student's quantile by degrees of freedom, from 1, where the series below is not close enough. */
const FEW_DEGREES = [12.706, 4.303, 3.182, 2.776];
/** Of five seeds, luck alone gives all to one side more than once in twenty tries. */
export const SEEDS_FOR_VERDICT = 6;

export interface Estimate {
  readonly value: number;
  /** At 95%. One sample gives none. */
  readonly interval: readonly [low: number, high: number] | null;
}

export interface Difference extends Estimate {
  readonly verdict: 'better' | 'worse' | 'within-chance' | 'too-few-seeds';
}

export function average(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/** Fisher's expansion of Student's quantile about the normal one. */
function student(degrees: number): number {
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92160,
  ];
  return FEW_DEGREES[degrees - 1] ?? terms.reduce((sum, term, power) => sum + term / degrees ** power, 0);
}

/** With Student's interval, which goes no lower than `least`. */
export function mean(samples: readonly number[], least = Number.NEGATIVE_INFINITY): Estimate {
  const value = average(samples);
  const degrees = samples.length - 1;
  if (degrees < 1) return { value, interval: null };
  const variance = samples.reduce((sum, sample) => sum + (sample - value) ** 2, 0) / degrees;
  const reach = student(degrees) * Math.sqrt(variance / samples.length);
  return { value, interval: [Math.max(least, value - reach), value + reach] };
}

/** Of shares from 0 to 1, with Wilson's interval, which holds near both ends too. */
export function rate(shares: readonly number[]): Estimate {
  const value = average(shares);
  if (shares.length < 2) return { value, interval: null };
  const weight = Z ** 2 / shares.length;
  const centre = (value + weight / 2) / (1 + weight);
  const reach = (Z * Math.sqrt((value * (1 - value) + weight / 4) / shares.length)) / (1 + weight);
  return { value, interval: [value === 0 ? 0 : centre - reach, value === 1 ? 1 : centre + reach] };
}

/** Seed by seed, so that a map that is rich for both sides adds no doubt. */
export function difference(ones: readonly number[], others: readonly number[]): Difference {
  const gap = mean(ones.map((one, index) => one - (others[index] ?? 0)));
  if (!gap.interval || ones.length < SEEDS_FOR_VERDICT) return { ...gap, verdict: 'too-few-seeds' };
  const [low, high] = gap.interval;
  return { ...gap, verdict: low > 0 ? 'better' : high < 0 ? 'worse' : 'within-chance' };
}
