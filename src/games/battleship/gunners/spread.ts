import { SIDE, SQUARES } from '../fleet.js';
import type { Berth } from './berths.js';

const AREA = SQUARES.length;

/** The berths left to a hidden ship of one length, tallied so that those in another ship's way are counted at once. */
export class Spread {
  berths: readonly Berth[] = [];
  readonly #untouched: readonly Berth[];
  readonly #through = new Int16Array(AREA);
  /** Running totals, along rows then down columns, of the berths first met at each square. */
  readonly #met = new Int16Array(2 * AREA);

  constructor(untouched: readonly Berth[]) {
    this.#untouched = untouched;
  }

  /** Keeps the berths that are clear of the `taken` squares. */
  avoid(taken: Uint8Array): void {
    const through = this.#through.fill(0);
    const met = this.#met.fill(0);
    const berths: Berth[] = [];
    for (const berth of this.#untouched) {
      const { first, last, upright } = berth;
      const step = upright ? SIDE : 1;
      let square = first;
      while (square <= last && !taken[square]) square += step;
      if (square <= last) continue;
      berths.push(berth);
      const along = upright ? AREA : 0;
      const across = AREA - along;
      met[along + first] = (met[along + first] ?? 0) + 1;
      for (square = first; square <= last; square += step) {
        through[square] = (through[square] ?? 0) + 1;
        met[across + square] = (met[across + square] ?? 0) + 1;
      }
    }
    for (let at = 1; at < AREA; at++) met[at] = (met[at] ?? 0) + (met[at - 1] ?? 0);
    for (let at = AREA + SIDE; at < 2 * AREA; at++) met[at] = (met[at] ?? 0) + (met[at - SIDE] ?? 0);
    this.berths = berths;
  }

  /** The share of these berths that do not overlap the given one. */
  clearOf({ first, last, upright }: Berth): number {
    const along = upright ? AREA : 0;
    const crossing = (this.#through[first] ?? 0) + (this.#met[along + last] ?? 0) - (this.#met[along + first] ?? 0);
    return 1 - crossing / this.berths.length;
  }
}
