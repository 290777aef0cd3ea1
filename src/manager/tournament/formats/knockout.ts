import { ordering } from 'brackets-manager';
import type { Pairing, Progress } from '../record.js';
import { fairMeeting } from './first-moves.js';
import { bye, halvings, winnerOf } from './pairing.js';

/** Who stands on a line of the bracket: a seed, `empty` if nobody ever will, or `open` until that is known. */
export type Line = number | 'empty' | 'open';

/** The lines of each round, two to a slot, and lastly the winner's. */
export function bracketOf(progress: Progress): Line[][] {
  const rounds = halvings(progress);
  if (rounds === 0) return [];
  const size = 2 ** rounds;
  const made = new Map(progress.pairings.map((pairing) => [pairing.round * size + pairing.slot, pairing]));
  const seeds = Array.from({ length: size }, (_, seed): Line => (seed < progress.entrants.length ? seed : 'empty'));
  let lines = ordering.inner_outer(seeds);
  const bracket = [lines];
  for (let round = 1; round <= rounds; round++) {
    const next: Line[] = [];
    for (let slot = 0; 2 * slot < lines.length; slot++) {
      const pairing = made.get(round * size + slot);
      if (pairing?.result) next.push(winnerOf(pairing) ?? 'empty');
      else next.push(lines[2 * slot] === 'empty' && lines[2 * slot + 1] === 'empty' ? 'empty' : 'open');
    }
    bracket.push(next);
    lines = next;
  }
  return bracket;
}

export function knockoutPairings(progress: Progress): Pairing[] {
  const size = 2 ** halvings(progress);
  const made = new Set(progress.pairings.map(({ round, slot }) => round * size + slot));
  const pairings: Pairing[] = [];
  for (const [index, lines] of bracketOf(progress).slice(0, -1).entries()) {
    for (let slot = 0; 2 * slot < lines.length; slot++) {
      const at = { round: index + 1, slot };
      const sides = lines.slice(2 * slot, 2 * slot + 2);
      if (made.has(at.round * size + slot) || sides.includes('open')) continue;
      const [one, other] = sides.filter((line) => typeof line === 'number');
      if (one !== undefined) pairings.push(other === undefined ? bye(at, one) : fairMeeting(progress, at, one, other));
    }
  }
  return pairings;
}
