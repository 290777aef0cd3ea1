import { FLEET, SQUARES } from '../fleet.js';
import type { Berth, Survey } from './berths.js';

/** One way to account for every hit. */
export interface Reading {
  /** The ships that were hit and still float. */
  readonly damaged: readonly Berth[];
  /** The lengths of the ships that no shot has touched. */
  readonly hidden: readonly number[];
  /** Readings that differ only in where the wrecks lie are merged, and counted here. */
  ways: number;
}

/** Every reading, found by giving the first hit that has no ship yet each ship that could lie there. */
export function readingsOf({ struck }: Survey): Reading[] {
  const hits = [...struck].sort(([, some], [, others]) => some.length - others.length);
  const taken = SQUARES.map(() => false);
  const readings = new Map<string, Reading>();

  function extend(damaged: readonly Berth[], hidden: readonly number[], ways: number): void {
    const next = hits.find(([square]) => !taken[square]);
    if (!next) {
      const key = `${hidden.join('')}/${damaged.map(({ id }) => id).join()}`;
      const known = readings.get(key);
      if (known) known.ways += ways;
      else readings.set(key, { damaged, hidden, ways });
      return;
    }
    for (const { berth, sunk } of next[1]) {
      const ship = hidden.indexOf(berth.squares.length);
      if (ship < 0 || berth.squares.some((square) => taken[square])) continue;
      const alike = hidden.lastIndexOf(berth.squares.length) - ship + 1;
      const others = hidden.filter((_, index) => index !== ship);
      for (const square of berth.squares) taken[square] = true;
      extend(sunk ? damaged : [...damaged, berth], others, ways * alike);
      for (const square of berth.squares) taken[square] = false;
    }
  }

  extend([], [...FLEET].sort(), 1);
  return [...readings.values()];
}
