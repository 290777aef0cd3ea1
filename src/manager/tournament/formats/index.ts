import type { Format, Pairing, Progress } from '../record.js';
import { contestPairings } from './contest.js';
import { bracketOf, knockoutPairings } from './knockout.js';
import { halvings } from './pairing.js';
import { roundRobinPairings, roundRobinRounds } from './round-robin.js';
import { standingsOf } from './standings.js';
import { swissPairings } from './swiss.js';

export { bracketOf, type Line } from './knockout.js';
export { winnerOf } from './pairing.js';
export { type Standing, standingsOf, TIE_BREAKS } from './standings.js';

const PAIRINGS: Readonly<Record<Format, (progress: Progress) => Pairing[]>> = {
  knockout: knockoutPairings,
  'round-robin': roundRobinPairings,
  swiss: swissPairings,
  contest: contestPairings,
};

/** The new pairings that can begin now. Byes and forfeits come settled, so append these and ask again until none come. */
export function nextPairings(progress: Progress): Pairing[] {
  return PAIRINGS[progress.format](progress);
}

/** A knockout and a Swiss both have ⌈log₂ n⌉. */
export function roundsOf(progress: Progress): number {
  return progress.format === 'round-robin' || progress.format === 'contest'
    ? roundRobinRounds(progress)
    : halvings(progress);
}

/** The seeds in first place, once it is over. Byes alone win no table, and nobody who has withdrawn wins at all. */
export function winnersOf(progress: Progress): number[] {
  const { format, entrants, pairings } = progress;
  if (pairings.some(({ result }) => !result) || nextPairings(progress).length > 0) return [];
  const isUnplayed = pairings.every(({ second, result }) => second === undefined || result === 'neither');
  if (isUnplayed && format !== 'knockout') return [];
  const leaders =
    format === 'knockout'
      ? (bracketOf(progress).at(-1) ?? []).filter((line) => typeof line === 'number')
      : standingsOf(progress).flatMap(({ seed, place, points }) => (place === 1 && points > 0 ? [seed] : []));
  return leaders.filter((seed) => !entrants[seed]?.withdrawn);
}
