import type { TIME_LIMITS } from '../constants.js';

export type TimeLimits = typeof TIME_LIMITS;

/** Each people's store of time. It runs out on one very long turn, and as surely on many that are a little too long. */
export class Timekeeper {
  readonly #limits: TimeLimits;
  readonly #accounts = new Map<number, { turn: number; leftMs: number }>();

  constructor(limits: TimeLimits) {
    this.#limits = limits;
  }

  /** Whether the people may go on. */
  charge(people: number, turn: number, milliseconds: number): boolean {
    const { storeMs, turnMs } = this.#limits;
    const last = this.#accounts.get(people) ?? { turn, leftMs: storeMs };
    const leftMs = Math.min(storeMs, last.leftMs + (turn - last.turn) * turnMs) - milliseconds;
    this.#accounts.set(people, { turn, leftMs });
    return leftMs >= 0;
  }
}

/**
 * Each call gives the time since the last one. Only time in which this process had a processor counts,
 * so a busy or suspended machine stops nobody.
 */
export function lapTimer(): () => number {
  const read = (): { clock: number; processor: number } => {
    const { user, system } = process.cpuUsage();
    return { clock: performance.now(), processor: (user + system) / 1000 };
  };
  let last = read();
  return () => {
    const before = last;
    last = read();
    return Math.min(last.clock - before.clock, last.processor - before.processor);
  };
}
