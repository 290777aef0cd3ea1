import { firstPlay, usualDiscard } from '../../src/games/points/computer/index.js';
import { points } from '../../src/games/points/index.js';
import { chanceOf } from '../../src/games/points/review/chances.js';
import { Action, type PointsTypes } from '../../src/games/points/rules/types.js';
import { unwrap } from '../../src/result.js';
import { ownView } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { computerAt, duel, type Strategy } from '../duel.js';
import type { Row, Run } from '../suite.js';

const plain: Strategy<PointsTypes> = (sight) =>
  firstPlay(sight, [Action.ATTACK, Action.PARRY, Action.SCORE]) ?? usualDiscard(sight);

/** Gives intervals of about half a point either way. */
const FULL_GAMES = 30_000;
const QUICK_GAMES = 1000;

const CALIBRATIONS = [
  { who: 'two players', sizes: [2], matches: 6000 },
  { who: 'three to six', sizes: [3, 4, 5, 6], matches: 4000 },
] as const;
/** A match gives few positions, since all of them share its result. */
const POSITIONS = 6;
const EFFORT = 0.25;

/** The estimate and the result at some turns of one match, where each seat is `hard` or `spoiler` by lot. */
function forecasts(seats: number, random: Random): { chance: number; won: number }[] {
  const { rules } = points;
  const players = Array.from({ length: seats }, () => computerAt(points, random.pick(['hard', 'spoiler'])));
  const turns = [];
  let state = rules.setup({}, random, seats);
  while (!state.over) {
    const [seat = 0] = rules.waitingOn(state);
    const view = ownView(rules, state, seat);
    turns.push({ seat, view });
    state = unwrap(rules.play(state, seat, (players[seat] ?? plain)(view, random), random));
  }
  const ranks = rules.outcome(state)?.ranks ?? [];
  const share = 1 / ranks.filter((rank) => rank === 1).length;
  // Taking the same number from every match would give too much weight to the short ones.
  return turns
    .filter(() => random.below(25 * seats) < POSITIONS)
    .map(({ seat, view }) => ({ chance: chanceOf(view, random, EFFORT), won: ranks[seat] === 1 ? share : 0 }));
}

function calibration({ who, sizes, matches }: (typeof CALIBRATIONS)[number], { full, seed }: Run): Row {
  const count = full ? matches : matches / 10;
  const all = Array.from({ length: count }, (_, match) =>
    forecasts(sizes[match % sizes.length] ?? 2, new Random(seed, `${who} ${match}`)),
  );
  const tenths = Array.from({ length: 10 }, (_, tenth) => {
    const byMatch = all.map((match) =>
      match
        .filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth)
        .map(({ chance, won }) => won - chance),
    );
    const size = Math.max(1, byMatch.flat().length);
    const gap = sum(byMatch.flat()) / size;
    // By match, since the positions of one match are not independent.
    const error = Math.sqrt(sum(byMatch.map((gaps) => (sum(gaps) - gap * gaps.length) ** 2))) / size;
    return { gap: 100 * gap, reach: 196 * error };
  });
  const { gap, reach } = tenths.reduce((worst, each) => (Math.abs(each.gap) > Math.abs(worst.gap) ? each : worst));
  const gaps = tenths.map((each) => each.gap.toFixed(1)).join(', ');
  return {
    measure: `1000 points, ${who}: the review's chance beside the result, in its worst tenth`,
    unit: 'points',
    value: Math.abs(gap),
    interval: [Math.max(0, Math.abs(gap) - reach), Math.abs(gap) + reach],
    atMost: 5,
    detail: `${all.flat().length} positions of ${count} matches; result less estimate, by tenth: ${gaps}`,
  };
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export default function* suite(run: Run): Iterable<Row> {
  const { full, seed } = run;
  for (const level of ['racer', 'spoiler']) {
    const opponent = computerAt(points, level);
    const match = { game: points, options: {}, opponent, games: full ? FULL_GAMES : QUICK_GAMES, seed };
    const hard = duel({ ...match, player: computerAt(points, 'hard') });
    yield { measure: `1000 points: hard against ${level}`, unit: '%', ...hard };
    yield { measure: `1000 points: plain strategy against ${level}`, unit: '%', ...duel({ ...match, player: plain }) };
  }
  for (const each of CALIBRATIONS) yield calibration(each, run);
}
