import { SIDE, SQUARES } from '../rules/fleet.js';
import type { Position } from './positions.js';

const AREA = SQUARES.length;

/** The positions left to a hidden ship of one length, tallied so that those in another ship's way are counted at once. */
export class HiddenShip {
  positions: readonly Position[] = [];
  readonly #untouched: readonly Position[];
  readonly #through = new Int16Array(AREA);
  /** Running totals, along rows then down columns, of the positions first met at each square. */
  readonly #met = new Int16Array(2 * AREA);

  constructor(untouched: readonly Position[]) {
    this.#untouched = untouched;
  }

  /** Keeps the positions that are clear of the `taken` squares. */
  avoid(taken: Uint8Array): void {
    const through = this.#through.fill(0);
    const met = this.#met.fill(0);
    const positions: Position[] = [];
    for (const position of this.#untouched) {
      const { first, last, upright } = position;
      const step = upright ? SIDE : 1;
      let square = first;
      while (square <= last && !taken[square]) square += step;
      if (square <= last) continue;
      positions.push(position);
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
    this.positions = positions;
  }

  /** The share of these positions that do not overlap the given one. */
  clearOf({ first, last, upright }: Position): number {
    const along = upright ? AREA : 0;
    const crossing = (this.#through[first] ?? 0) + (this.#met[along + last] ?? 0) - (this.#met[along + first] ?? 0);
    return 1 - crossing / this.positions.length;
  }
}
