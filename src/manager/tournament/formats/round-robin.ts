import { helpers } from 'brackets-manager';
import type { Pairing, Progress } from '../record.js';
import { meeting } from './pairing.js';

export function roundRobinRounds({ entrants: { length } }: Progress): number {
  return length < 2 ? 0 : length - 1 + (length % 2);
}

/** By round, the seeds that meet in it. */
export function allMeetings(entrants: Progress['entrants']): [number, number][][] {
  // Reversed, so that the top two of an even field meet last.
  return helpers.makeRoundRobinDistribution(entrants.map((_, seed) => seed).reverse());
}

/** In an odd field, one entrant rests in each round. That is no bye: it has no pairing and gives no point. */
export function roundRobinPairings(progress: Progress): Pairing[] {
  const { length } = progress.entrants;
  if (length < 2) return [];
  const made = new Map(progress.pairings.map((pairing) => [pairing.round * length + pairing.slot, pairing]));
  const busy = new Set<number>();
  const pairings: Pairing[] = [];
  for (const [index, pairs] of allMeetings(progress.entrants).entries()) {
    for (const [slot, [one, other]] of pairs.entries()) {
      const at = { round: index + 1, slot };
      const pairing = made.get(at.round * length + slot);
      if (pairing?.result) continue;
      if (!pairing && !busy.has(one) && !busy.has(other)) {
        // Entrants move one slot a round, so this alternates their first moves. Only the top seed of an even field stays put.
        const swaps = (slot === 0 && length % 2 === 0 ? index : slot) % 2 === 1;
        pairings.push(swaps ? meeting(progress, at, other, one) : meeting(progress, at, one, other));
      }
      busy.add(one).add(other);
    }
  }
  return pairings;
}
