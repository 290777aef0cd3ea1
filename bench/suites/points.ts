import { firstPlay, usualDiscard } from '../../src/games/points/computer/index.js';
import { points } from '../../src/games/points/index.js';
import { Action, type PointsTypes } from '../../src/games/points/rules/types.js';
import { computerAt, duel, type Strategy } from '../duel.js';
import type { Row, Run } from '../suite.js';

const plain: Strategy<PointsTypes> = (sight) =>
  firstPlay(sight, [Action.ATTACK, Action.PARRY, Action.SCORE]) ?? usualDiscard(sight);

const OPPONENTS = [
  { level: 'racer', atLeast: 88 },
  { level: 'spoiler', atLeast: 63 },
] as const;
/** Gives intervals of about half a point either way. */
const FULL_GAMES = 30_000;
const QUICK_GAMES = 1000;

export default function* suite({ full, seed }: Run): Iterable<Row> {
  for (const { level, atLeast } of OPPONENTS) {
    const opponent = computerAt(points, level);
    const match = { game: points, options: {}, opponent, games: full ? FULL_GAMES : QUICK_GAMES, seed };
    const hard = duel({ ...match, player: computerAt(points, 'hard') });
    yield { measure: `1000 points: hard against ${level}`, unit: '%', atLeast, ...hard };
    yield { measure: `1000 points: plain strategy against ${level}`, unit: '%', ...duel({ ...match, player: plain }) };
  }
}
