import { ofSeat, type ReviewWork, type Seat, type SeenMatch } from '../../../sdk/index.js';
import { chancesOf } from '../computer/chances.js';
import { bestSquares } from '../computer/hard.js';
import { untried } from '../rules/battle.js';
import { SQUARES } from '../rules/fleet.js';
import type { BattleshipTypes, Shot } from '../rules/types.js';

/** Chances are of a hit, in whole percent. */
export interface Aim {
  readonly chance: number;
  /** Of the best square for the same purpose: to find a ship, or to finish one. */
  readonly best: number;
  readonly hit: boolean;
}

export interface CostlyShot {
  /** Among the player's own shots, from 1. */
  readonly turn: number;
  readonly shot: Shot;
  readonly earlier: readonly Shot[];
  /** By square. */
  readonly map: readonly number[];
  readonly better: number;
  readonly why: 'no-room' | 'finish' | 'search';
}

export interface Findings {
  readonly seat: Seat;
  readonly result: 'won' | 'lost' | 'other';
  readonly own: readonly Aim[];
  readonly rival: readonly Aim[];
  /** How many there were in all. */
  readonly mistakes: number;
  /** The costliest first. */
  readonly shown: readonly CostlyShot[];
}

const SHOWN = 3;
/** A mistake has at most half the chance of the best square, and at least this many points less. */
const LEAST_GAP = 5;
/** More ways of explaining the hits are weighed than in play. */
const THOROUGH = 4;

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

function judge(shots: readonly Shot[], shot: Shot, index: number): Aim & CostlyShot {
  const earlier = shots.slice(0, index);
  const { damaged, hidden } = chancesOf(earlier, THOROUGH);
  const open = untried(earlier);
  const finds = SQUARES.map((square) => sum(hidden.map((grid) => grid[square] ?? 0)));
  const map = finds.map((find, square) =>
    open.includes(square) ? Math.min(100, Math.round(100 * (find + (damaged[square] ?? 0)))) : 0,
  );
  const chanceAt = (square: number): number => map[square] ?? 0;
  const isSearch = (square: number): boolean => (finds[square] ?? 0) >= (damaged[square] ?? 0);
  const better = open.reduce((best, square) => (chanceAt(square) > chanceAt(best) ? square : best));
  const shipsToFind = sum(hidden.map((grid, length) => sum(grid) / Math.max(1, length)));
  // A damaged ship cannot get away, so looking for another first wastes nothing.
  const alike = isSearch(shot.at) && shipsToFind > 0.5 ? open.filter(isSearch) : open;
  const chance = chanceAt(shot.at);
  const why = chance === 0 ? 'no-room' : isSearch(better) ? 'search' : 'finish';
  const best = Math.max(...alike.map(chanceAt));
  return { chance, best, hit: shot.answer !== 'miss', turn: index + 1, shot, earlier, map, better, why };
}

/** It reads the shots and their answers alone, each in the light of those before it. */
export function study(match: SeenMatch<BattleshipTypes>, { progress }: ReviewWork): Findings {
  const { seat, last, outcome, endedEarly } = match;
  const [own = [], rival = []] = [seat, 1 - seat].map((side, done) =>
    ofSeat(last.shots, side).map((shot, index, shots) => {
      progress((done + index / shots.length) / 2);
      return judge(shots, shot, index);
    }),
  );
  const mistakes = own
    .filter(({ chance, best }) => 2 * chance <= best && best - chance >= LEAST_GAP)
    // `hard` gives up some chance now to leave fewer gaps for later, and a hint must not come back as a mistake.
    .filter(({ earlier, shot }) => !bestSquares(earlier, 1).includes(shot.at))
    .sort((one, other) => one.chance / one.best - other.chance / other.best || other.best - one.best);
  const aimOf = ({ chance, best, hit }: Aim): Aim => ({ chance, best, hit });
  return {
    seat,
    result: endedEarly ? 'other' : outcome.ranks[seat] === 1 ? 'won' : 'lost',
    own: own.map(aimOf),
    rival: rival.map(aimOf),
    mistakes: mistakes.length,
    shown: mistakes.slice(0, SHOWN).map(({ chance, best, hit, ...costly }) => costly),
  };
}

/** Hits in a hundred shots: `best + choices + luck = hits`. */
export type Rates = Readonly<Record<'best' | 'choices' | 'luck' | 'hits', number>>;

export function ratesOf(aims: readonly Aim[]): Rates {
  const mean = (value: (aim: Aim) => number): number => Math.round(sum(aims.map(value)) / Math.max(1, aims.length));
  const [best, aimed, hits] = [mean((aim) => aim.best), mean((aim) => aim.chance), mean((aim) => (aim.hit ? 100 : 0))];
  return { best, choices: aimed - best, luck: hits - aimed, hits };
}
