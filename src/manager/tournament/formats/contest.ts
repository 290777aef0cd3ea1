import { helpers } from 'brackets-manager';
import type { Pairing, Progress } from '../record.js';

/** Programs need no rest, so all are made at once. In each round, an entrant meets one other from both sides. */
export function contestPairings({ entrants, pairings }: Progress): Pairing[] {
  if (pairings.length > 0 || entrants.length < 2) return [];
  // Reversed, so that the top two of an even field meet last.
  const seeds = entrants.map((_, seed) => seed).reverse();
  return helpers.makeRoundRobinDistribution(seeds).flatMap((pairs, index) =>
    pairs.flatMap(([one, other], slot) => [
      { round: index + 1, slot: 2 * slot, first: one, second: other },
      { round: index + 1, slot: 2 * slot + 1, first: other, second: one },
    ]),
  );
}
