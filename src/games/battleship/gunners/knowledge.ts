import { SQUARES } from '../fleet.js';

export interface Shot {
  /** Row × 10 + column. */
  readonly at: number;
  readonly answer: 'miss' | 'hit' | 'sunk';
  /** Of the ship sunk, only when sunk ships are named. */
  readonly length?: number | undefined;
}

/** All that a gunner is told: its own shots and their answers, in firing order. */
export interface Knowledge {
  readonly shots: readonly Shot[];
}

export function untried({ shots }: Knowledge): number[] {
  const tried = new Set(shots.map(({ at }) => at));
  return SQUARES.filter((square) => !tried.has(square));
}
