const Z_95 = 1.96;

export interface Estimate {
  readonly value: number;
  readonly interval: readonly [low: number, high: number];
}

/** In percent, with Wilson's interval, which holds near 100% too. */
export function proportion(successes: number, trials: number): Estimate {
  const share = successes / trials;
  const weight = Z_95 ** 2 / trials;
  const centre = (share + weight / 2) / (1 + weight);
  const reach = (Z_95 * Math.sqrt((share * (1 - share) + weight / 4) / trials)) / (1 + weight);
  return { value: 100 * share, interval: [100 * (centre - reach), 100 * (centre + reach)] };
}

export function mean(samples: readonly number[]): Estimate {
  const value = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - value) ** 2, 0) / (samples.length - 1);
  const reach = Z_95 * Math.sqrt(variance / samples.length);
  return { value, interval: [value - reach, value + reach] };
}

/** Processor time rather than the clock's, so that other work on the machine does not count. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
