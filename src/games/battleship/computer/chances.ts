import { SQUARES } from '../rules/fleet.js';
import type { Shot } from '../rules/types.js';
import { type Explanation, explanationsOf } from './explanations.js';
import { HiddenShip } from './hidden-ship.js';
import { fittingPositions, type Position } from './positions.js';

/** How many explanations are weighed at an effort of 1. Most positions have far fewer. */
const EXPLANATIONS = 150;

/** For each square not yet tried, the chance that a ship lies there. */
export interface Chances {
  /** A ship already hit. */
  readonly damaged: Float64Array;
  /** By length, a ship not yet hit. */
  readonly hidden: readonly Float64Array[];
}

function add(chances: Float64Array, { squares }: Position, weight: number): void {
  for (const square of squares) chances[square] = (chances[square] ?? 0) + weight;
}

/**
 * Adds the fleets of one explanation to `chances`, and returns their number. Overlaps between hidden ships are
 * counted pair by pair, which is exact for two ships and close for more.
 */
function weigh({ damaged, hidden, ways }: Explanation, byLength: readonly HiddenShip[], chances: Chances): number {
  const taken = new Uint8Array(SQUARES.length);
  for (const { squares } of damaged) for (const square of squares) taken[square] = 1;
  for (const length of new Set(hidden)) byLength[length]?.avoid(taken);
  const ships = hidden.flatMap((length) => byLength[length] ?? []);
  if (ships.some(({ positions }) => positions.length === 0)) return 0;

  let fleets = ways;
  const weights = ships.map((ship) => ship.positions.map(() => 1));
  for (const [index, { positions }] of ships.entries()) {
    const own = weights[index] ?? [];
    fleets *= positions.length;
    for (const [otherIndex, other] of ships.entries()) {
      if (otherIndex === index) continue;
      let clear = 0;
      for (let at = 0; at < positions.length; at++) {
        const share = other.clearOf(positions[at] as Position);
        own[at] = (own[at] ?? 0) * share;
        clear += share;
      }
      if (otherIndex > index) fleets *= clear / positions.length;
    }
  }
  const sums = weights.map((own) => own.reduce((sum, weight) => sum + weight, 0));
  if (sums.includes(0)) return 0;

  for (const position of damaged) add(chances.damaged, position, fleets);
  for (const [index, { positions }] of ships.entries()) {
    const own = weights[index] ?? [];
    const target = chances.hidden[hidden[index] ?? 0] as Float64Array;
    const scale = fleets / (sums[index] ?? 1);
    for (let at = 0; at < positions.length; at++) add(target, positions[at] as Position, (own[at] ?? 0) * scale);
  }
  return fleets;
}

/** Counts the fleets that fit every answer, all fleets being equally likely at the start. */
export function chancesOf(shots: readonly Shot[], effort: number): Chances {
  const fitting = fittingPositions(shots);
  const { untouched } = fitting;
  const likeliest = explanationsOf(fitting)
    .map((explanation) => ({
      explanation,
      bound: explanation.hidden.reduce((fleets, length) => fleets * (untouched[length]?.length ?? 0), explanation.ways),
    }))
    .sort((one, other) => other.bound - one.bound)
    .slice(0, Math.ceil(EXPLANATIONS * effort));

  const byLength = untouched.map((positions) => new HiddenShip(positions));
  const blank = (): Float64Array => new Float64Array(SQUARES.length);
  const chances = { damaged: blank(), hidden: untouched.map(blank) };
  const fleets = likeliest.reduce((sum, { explanation }) => sum + weigh(explanation, byLength, chances), 0);
  for (const grid of [chances.damaged, ...chances.hidden]) {
    for (const square of SQUARES) grid[square] = (grid[square] ?? 0) / (fleets || 1);
  }
  return chances;
}
