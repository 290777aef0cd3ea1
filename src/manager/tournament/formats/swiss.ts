import blossom from 'edmonds-blossom-fixed';
import type { Pairing, Progress } from '../record.js';
import { fairMeeting, firstMovesOf } from './first-moves.js';
import { bye, halvings } from './pairing.js';
import { type Score, scoresOf, sum } from './scores.js';

/** What speaks against a pair. One repeat outweighs all the rest of a round. */
const COSTS = { repeat: 40_000_000, bothOwedTwice: 20_000, halfPointSquared: 2000, bothOwedOnce: 100 };
const HEAVIEST = 8 * COSTS.repeat;

interface Contender extends Score {
  readonly balance: number;
}
type Pair = readonly [Contender, Contender];

function timesMet({ outcomes }: Score, seed: number | undefined): number {
  return outcomes.reduce((times, { opponent }) => times + Number(opponent === seed), 0);
}

function firstMoveCost(one: Contender, other: Contender): number {
  if (one.balance * other.balance <= 0) return 0;
  return Math.min(Math.abs(one.balance), Math.abs(other.balance)) > 1 ? COSTS.bothOwedTwice : COSTS.bothOwedOnce;
}

/** Pairs an even field, given best first. Among those level on points, the top half meets the bottom half. */
function pairUp(field: readonly Contender[]): Pair[] {
  const edges: [number, number, number][] = [];
  for (const [from, one] of field.entries()) {
    const half = Math.floor(field.filter(({ points }) => points === one.points).length / 2);
    for (const [to, other] of field.entries()) {
      if (to <= from) continue;
      const gap = 2 * (one.points - other.points);
      const cost =
        COSTS.repeat * timesMet(one, other.seed) +
        COSTS.halfPointSquared * gap ** 2 +
        firstMoveCost(one, other) +
        Math.abs(to - from - (gap === 0 ? half : 1));
      edges.push([from, to, HEAVIEST - cost]);
    }
  }
  return blossom(edges, true).flatMap((to, from): Pair[] => {
    const [one, other] = [field[from], field[to]];
    return one && other && from < to ? [[one, other]] : [];
  });
}

/** The bye goes to the lowest of those who have had fewest, or to the next one up if that spares a repeat. */
function pairOddField(field: readonly Contender[]): { pairs: Pair[]; resting?: Contender } {
  const fewest = Math.min(...field.map((each) => timesMet(each, undefined)));
  let best: { pairs: Pair[]; resting?: Contender; repeats: number } = { pairs: [], repeats: Number.POSITIVE_INFINITY };
  for (const resting of field.filter((each) => timesMet(each, undefined) === fewest).reverse()) {
    const pairs = pairUp(field.filter((each) => each !== resting));
    const repeats = sum(pairs.map(([one, other]) => timesMet(one, other.seed)));
    if (repeats < best.repeats) best = { pairs, resting, repeats };
    if (repeats === 0) break;
  }
  return best;
}

/** It ends early once fewer than two are left. */
export function swissPairings(progress: Progress): Pairing[] {
  const { entrants, pairings } = progress;
  const round = (pairings.at(-1)?.round ?? 0) + 1;
  if (round > halvings(progress) || pairings.some(({ result }) => !result)) return [];
  if (entrants.filter(({ withdrawn }) => !withdrawn).length < 2) return [];
  const field = scoresOf(progress)
    .filter(({ seed }) => !entrants[seed]?.withdrawn)
    .map((score) => ({ ...score, balance: firstMovesOf(progress, score.seed).balance }))
    .sort((one, other) => other.points - one.points || one.seed - other.seed);
  const { pairs, resting } = field.length % 2 === 0 ? { pairs: pairUp(field) } : pairOddField(field);
  const meetings = pairs.map(([one, other], slot) => fairMeeting(progress, { round, slot }, one.seed, other.seed));
  return resting ? [...meetings, bye({ round, slot: pairs.length }, resting.seed)] : meetings;
}
