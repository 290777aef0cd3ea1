import type { Pairing, Progress } from '../record.js';
import { allMeetings } from './round-robin.js';

/** Programs need no rest, so all are made at once. In each round, an entrant meets one other from both sides. */
export function contestPairings({ entrants, pairings }: Progress): Pairing[] {
  if (pairings.length > 0 || entrants.length < 2) return [];
  return allMeetings(entrants).flatMap((pairs, index) =>
    pairs.flatMap(([one, other], slot) => [
      { round: index + 1, slot: 2 * slot, first: one, second: other },
      { round: index + 1, slot: 2 * slot + 1, first: other, second: one },
    ]),
  );
}
