import type { Format, Progress } from '../record.js';
import { bracketOf } from './knockout.js';
import { type Outcome, type Score, scoresOf, sum } from './scores.js';

export interface Standing {
  readonly seed: number;
  /** From 1. Equals share one. */
  readonly place: number;
  readonly points: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** As named in `TIE_BREAKS`. More is better. */
  readonly tieBreaks: number[];
}

export type TieBreak = 'buchholz' | 'sonneborn-berger' | 'head-to-head' | 'wins' | 'score';

/** In the order in which they apply. */
export const TIE_BREAKS: Readonly<Record<Format, readonly TieBreak[]>> = {
  knockout: [],
  'round-robin': ['head-to-head', 'sonneborn-berger', 'wins'],
  swiss: ['buchholz', 'sonneborn-berger', 'wins'],
  contest: ['score'],
};

/** What one pairing adds, given the entrant's total and the opponent's. */
const SHARES: Readonly<Record<TieBreak, (outcome: Outcome, own: number, theirs: number) => number>> = {
  buchholz: (_outcome, _own, theirs) => theirs,
  'sonneborn-berger': ({ points }, _own, theirs) => points * theirs,
  'head-to-head': ({ points }, own, theirs) => (own === theirs ? points : 0),
  wins: ({ points }) => Number(points === 1),
  score: ({ score }) => score,
};

/** A bye counts as a win over someone with the entrant's own total. */
function tieBreakOf(name: TieBreak, { seed, points, outcomes }: Score, scores: readonly Score[]): number {
  return sum(outcomes.map((outcome) => SHARES[name](outcome, points, scores[outcome.opponent ?? seed]?.points ?? 0)));
}

/** By seed: the round reached, and a half more for someone who is still in it. */
function reachedBy(progress: Progress): number[] {
  const reached = progress.entrants.map(() => 0);
  const bracket = bracketOf(progress);
  for (const [round, lines] of bracket.entries()) {
    for (const [index, line] of lines.entries()) {
      if (typeof line !== 'number') continue;
      const isIn = bracket[round + 1]?.[Math.floor(index / 2)] === 'open' && !progress.entrants[line]?.withdrawn;
      reached[line] = round + (isIn ? 0.5 : 0);
    }
  }
  return reached;
}

function compare(one: readonly number[], other: readonly number[]): number {
  return one.reduce((order, value, index) => order || (other[index] ?? 0) - value, 0);
}

/** Best first. In a table, those who have withdrawn keep their points, but come after all who have not. */
export function standingsOf(progress: Progress): Standing[] {
  const scores = scoresOf(progress);
  const reached = progress.format === 'knockout' ? reachedBy(progress) : undefined;
  const rows = scores.map((score) => {
    const { seed, points, outcomes } = score;
    const count = (worth: number): number => outcomes.filter((outcome) => outcome.points === worth).length;
    const tieBreaks = TIE_BREAKS[progress.format].map((name) => tieBreakOf(name, score, scores));
    const merit = reached ? [reached[seed] ?? 0] : [progress.entrants[seed]?.withdrawn ? 0 : 1, points, ...tieBreaks];
    return { merit, standing: { seed, points, wins: count(1), draws: count(0.5), losses: count(0), tieBreaks } };
  });
  rows.sort((one, other) => compare(one.merit, other.merit));
  let place = 1;
  return rows.map(({ merit, standing }, index) => {
    if (compare(rows[index - 1]?.merit ?? merit, merit) !== 0) place = index + 1;
    return { ...standing, place };
  });
}
