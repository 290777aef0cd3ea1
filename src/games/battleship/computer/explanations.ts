import { FLEET, SQUARES } from '../rules/fleet.js';
import type { Fitting, Position } from './positions.js';

/** One way to account for every hit. */
export interface Explanation {
  /** The ships that were hit and still float. */
  readonly damaged: readonly Position[];
  /** The lengths of the ships that no shot has touched. */
  readonly hidden: readonly number[];
  /** Explanations that differ only in where the sunk ships lie are merged, and counted here. */
  ways: number;
}

/** Every explanation, found by giving the first hit that has no ship yet each ship that could lie there. */
export function explanationsOf({ struck }: Fitting): Explanation[] {
  const hits = [...struck].sort(([, some], [, others]) => some.length - others.length);
  const taken = SQUARES.map(() => false);
  const explanations = new Map<string, Explanation>();

  function extend(damaged: readonly Position[], hidden: readonly number[], ways: number): void {
    const next = hits.find(([square]) => !taken[square]);
    if (!next) {
      const key = `${hidden.join('')}/${damaged.map(({ id }) => id).join()}`;
      const known = explanations.get(key);
      if (known) known.ways += ways;
      else explanations.set(key, { damaged, hidden, ways });
      return;
    }
    for (const { position, sunk } of next[1]) {
      const ship = hidden.indexOf(position.squares.length);
      if (ship < 0 || position.squares.some((square) => taken[square])) continue;
      const alike = hidden.lastIndexOf(position.squares.length) - ship + 1;
      const others = hidden.filter((_, index) => index !== ship);
      for (const square of position.squares) taken[square] = true;
      extend(sunk ? damaged : [...damaged, position], others, ways * alike);
      for (const square of position.squares) taken[square] = false;
    }
  }

  extend([], [...FLEET].sort(), 1);
  return [...explanations.values()];
}
