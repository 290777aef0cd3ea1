import { SQUARES } from '../fleet.js';
import { type Berth, survey } from './berths.js';
import type { Knowledge } from './knowledge.js';
import { type Reading, readingsOf } from './readings.js';
import { Spread } from './spread.js';

/** How many readings are weighed at an effort of 1. Most positions have far fewer. */
const READINGS = 150;

/** For each square not yet tried, the chance that a ship lies there. */
export interface Chances {
  /** A ship already hit. */
  readonly damaged: Float64Array;
  /** By length, a ship not yet hit. */
  readonly hidden: readonly Float64Array[];
}

function add(chances: Float64Array, { squares }: Berth, weight: number): void {
  for (const square of squares) chances[square] = (chances[square] ?? 0) + weight;
}

/**
 * Adds the fleets of one reading to `chances`, and returns their number. Overlaps between hidden ships are
 * counted pair by pair, which is exact for two ships and close for more.
 */
function weigh({ damaged, hidden, ways }: Reading, spreads: readonly Spread[], chances: Chances): number {
  const taken = new Uint8Array(SQUARES.length);
  for (const { squares } of damaged) for (const square of squares) taken[square] = 1;
  for (const length of new Set(hidden)) spreads[length]?.avoid(taken);
  const ships = hidden.flatMap((length) => spreads[length] ?? []);
  if (ships.some(({ berths }) => berths.length === 0)) return 0;

  let fleets = ways;
  const weights = ships.map((ship) => ship.berths.map(() => 1));
  for (const [index, { berths }] of ships.entries()) {
    const own = weights[index] ?? [];
    fleets *= berths.length;
    for (const [otherIndex, other] of ships.entries()) {
      if (otherIndex === index) continue;
      let clear = 0;
      for (let at = 0; at < berths.length; at++) {
        const share = other.clearOf(berths[at] as Berth);
        own[at] = (own[at] ?? 0) * share;
        clear += share;
      }
      if (otherIndex > index) fleets *= clear / berths.length;
    }
  }
  const sums = weights.map((own) => own.reduce((sum, weight) => sum + weight, 0));
  if (sums.includes(0)) return 0;

  for (const berth of damaged) add(chances.damaged, berth, fleets);
  for (const [index, { berths }] of ships.entries()) {
    const own = weights[index] ?? [];
    const target = chances.hidden[hidden[index] ?? 0] as Float64Array;
    const scale = fleets / (sums[index] ?? 1);
    for (let at = 0; at < berths.length; at++) add(target, berths[at] as Berth, (own[at] ?? 0) * scale);
  }
  return fleets;
}

/** Counts the fleets that fit every answer, all fleets being equally likely at the start. */
export function chancesOf(knowledge: Knowledge, effort: number): Chances {
  const surveyed = survey(knowledge);
  const { untouched } = surveyed;
  const likeliest = readingsOf(surveyed)
    .map((reading) => ({
      reading,
      bound: reading.hidden.reduce((fleets, length) => fleets * (untouched[length]?.length ?? 0), reading.ways),
    }))
    .sort((one, other) => other.bound - one.bound)
    .slice(0, Math.ceil(READINGS * effort));

  const spreads = untouched.map((berths) => new Spread(berths));
  const blank = (): Float64Array => new Float64Array(SQUARES.length);
  const chances = { damaged: blank(), hidden: untouched.map(blank) };
  const fleets = likeliest.reduce((sum, { reading }) => sum + weigh(reading, spreads, chances), 0);
  for (const grid of [chances.damaged, ...chances.hidden]) {
    for (const square of SQUARES) grid[square] = (grid[square] ?? 0) / (fleets || 1);
  }
  return chances;
}
