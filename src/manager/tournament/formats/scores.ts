import type { Progress } from '../record.js';
import { winnerOf } from './pairing.js';

/** A settled pairing, as one of its entrants had it. */
export interface Outcome {
  /** None for a bye. */
  readonly opponent: number | undefined;
  readonly points: number;
  /** What they scored in the match itself. Only a contest keeps that. */
  readonly score: number;
}

export interface Score {
  readonly seed: number;
  readonly points: number;
  readonly outcomes: readonly Outcome[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** By seed. A win gives 1, by forfeit too, and a draw ½. A bye counts as a win, except in a knockout. */
export function scoresOf({ format, entrants, pairings }: Progress): Score[] {
  const bySeed = entrants.map((): Outcome[] => []);
  for (const pairing of pairings) {
    const { first, second, result, scores = [0, 0] } = pairing;
    if (!result || (second === undefined && format === 'knockout')) continue;
    const pointsOf = (seed: number): number => (result === 'draw' ? 0.5 : Number(winnerOf(pairing) === seed));
    bySeed[first]?.push({ opponent: second, points: pointsOf(first), score: scores[0] });
    if (second !== undefined) bySeed[second]?.push({ opponent: first, points: pointsOf(second), score: scores[1] });
  }
  return bySeed.map((outcomes, seed) => ({ seed, outcomes, points: sum(outcomes.map(({ points }) => points)) }));
}
