import type { Game, GameTypes, OwnView, ReviewWork, Seat, SeenMatch, SeenTurn } from '../contract.js';
import type { Random } from '../random.js';

export interface Weighed<Move> {
  readonly move: Move;
  /** Of winning, from 0 to 1, once it is played and before anything is drawn. */
  readonly chance: number;
}

export interface Estimator<T extends GameTypes> {
  /** The viewer's chance of winning, from 0 to 1. It is asked at their turns, and where a match was cut short. */
  chance(view: OwnView<T['View']>, random: Random, effort: number): number;
  /** Every legal move, in any order. It may be noisy: it is asked again, with other draws, to measure a cost. */
  weigh(view: OwnView<T['View']>, random: Random, effort: number): readonly Weighed<T['Move']>[];
}

/** Chances and costs are in whole points of a hundred, so that what is shown adds up. */
export interface Mistake<T extends GameTypes> {
  /** Among the player's own moves, from 1. */
  readonly turn: number;
  readonly view: T['View'];
  readonly played: T['Move'];
  readonly better: T['Move'];
  /** After the better move. */
  readonly chance: number;
  readonly cost: number;
}

export interface StandardFindings<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  /** Before each of the player's moves, then at the end. */
  readonly curve: readonly number[];
  readonly result: 'won' | 'lost' | 'drawn' | 'none';
  /** `start + choices + luck + early = end`. `early` is what a resignation, a clock or an agreement changed. */
  readonly parts: Readonly<Record<'start' | 'choices' | 'luck' | 'early' | 'end', number>>;
  /** The costliest first. */
  readonly mistakes: readonly Mistake<T>[];
}

const SHOWN = 3;
/** A smaller cost is a matter of taste. */
const REAL_MISTAKE = 0.03;
const SUSPECTS = 6;
const MEASURES = 3;
/** The share of the work that the first look at every move takes. */
const FIRST_LOOK = 0.75;

interface Doubt<T extends GameTypes> extends SeenTurn<T> {
  readonly turn: number;
  readonly better: T['Move'];
  readonly chance: number;
  readonly cost: number;
}

const points = (chance: number): number => Math.round(100 * Math.min(1, Math.max(0, chance)));
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const byCost = (one: { cost: number }, other: { cost: number }): number => other.cost - one.cost;

export function findingsOf<T extends GameTypes>(
  estimator: Estimator<T>,
  match: SeenMatch<T>,
  work: ReviewWork,
  game: Game<T>,
): StandardFindings<T> {
  const { costs, mistakes } = judgeMoves(estimator, match, work, game);
  const { ranks } = match.outcome;
  const winners = ranks.filter((rank) => rank === 1).length;
  const first = winners > 1 ? 'drawn' : 'won';
  const result = ranks.length === 0 ? 'none' : ranks[match.seat] === 1 ? first : 'lost';
  const earned = ranks[match.seat] === 1 ? points(1 / winners) : 0;
  const chanceAt = (view: OwnView<T['View']>): number => points(estimator.chance(view, work.random, work.effort));
  const stopped = match.endedEarly ? chanceAt(match.last) : earned;
  const end = result === 'none' ? stopped : earned;
  const curve = [...match.turns.map(({ view }) => chanceAt(view)), stopped];
  for (const { turn, chance } of mistakes) curve[turn - 1] = chance;
  const start = curve[0] ?? stopped;
  const choices = 0 - Math.max(Math.round(100 * costs), sum(mistakes.map(({ cost }) => cost)));
  const parts = { start, choices, luck: stopped - start - choices, early: end - stopped, end };
  return { seat: match.seat, curve, result, parts, mistakes };
}

/**
 * The best of many noisy values is too high, so the draws that choose a move never also measure it.
 * For the same reason, the moves that seem costliest are measured afresh.
 */
function judgeMoves<T extends GameTypes>(
  estimator: Estimator<T>,
  { turns }: SeenMatch<T>,
  { random, effort, progress }: ReviewWork,
  { rules }: Game<T>,
): { costs: number; mistakes: Mistake<T>[] } {
  const same = (one: T['Move'], other: T['Move']): boolean => rules.makeMove(one) === rules.makeMove(other);
  const measure = ({ view, move }: SeenTurn<T>, better: T['Move']): { chance: number; cost: number } => {
    const weighed = estimator.weigh(view, random, effort);
    const [played, chance] = [move, better].map((each) => weighed.find((one) => same(one.move, each))?.chance);
    if (played === undefined || chance === undefined) throw new Error('A review must weigh every legal move');
    return { chance, cost: chance - played };
  };

  const doubts = turns.flatMap((seen, index): Doubt<T>[] => {
    progress((FIRST_LOOK * index) / turns.length);
    if (rules.legalMoves(seen.view).length < 2) return [];
    const [best] = estimator.weigh(seen.view, random, effort).toSorted((one, other) => other.chance - one.chance);
    if (!best || same(best.move, seen.move)) return [];
    return [{ ...seen, turn: index + 1, better: best.move, ...measure(seen, best.move) }];
  });
  doubts.sort(byCost);

  const suspects = doubts.filter(({ cost }) => cost >= REAL_MISTAKE / 2).slice(0, SUSPECTS);
  const measured = suspects.map((doubt, index) => {
    progress(FIRST_LOOK + ((1 - FIRST_LOOK) * index) / suspects.length);
    const measures = Array.from({ length: MEASURES }, () => measure(doubt, doubt.better));
    const cost = sum(measures.map((each) => each.cost)) / MEASURES;
    const variance = sum(measures.map((each) => (each.cost - cost) ** 2)) / (MEASURES - 1);
    const isReal = cost >= REAL_MISTAKE && cost > 3 * Math.sqrt(variance / MEASURES);
    return { ...doubt, cost, chance: sum(measures.map((each) => each.chance)) / MEASURES, isReal };
  });
  const mistakes = measured
    .filter(({ isReal }) => isReal)
    .sort(byCost)
    .slice(0, SHOWN)
    .map(({ turn, view, move, better, chance, cost }) => {
      return { turn, view, played: move, better, chance: points(chance), cost: points(cost) };
    });
  // The first measures are summed, signs and all, since those alone were not picked for their size.
  return { costs: sum(doubts.map(({ cost }) => cost)), mistakes };
}
