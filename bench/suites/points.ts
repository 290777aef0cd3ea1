import { firstPlay, usualDiscard } from '../../src/games/points/computer/simple.js';
import { points } from '../../src/games/points/index.js';
import { Action, type PointsTypes } from '../../src/games/points/types.js';
import { computerAt, duel, type Strategy } from '../duel.js';
import type { Row, Run } from '../suite.js';

const plain: Strategy<PointsTypes> = (sight) =>
  firstPlay(sight, [Action.ATTACK, Action.PARRY, Action.SCORE]) ?? usualDiscard(sight);

/** The full run's sizes give intervals of about 1.5 points either way, or less. */
const OPPONENTS = [
  { level: 'racer', atLeast: 88, fullGames: 2400 },
  { level: 'spoiler', atLeast: 63, fullGames: 4200 },
] as const;
const QUICK_GAMES = 300;

export default function* suite({ full, seed }: Run): Iterable<Row> {
  for (const { level, atLeast, fullGames } of OPPONENTS) {
    const opponent = computerAt(points, level);
    const match = { game: points, options: {}, opponent, games: full ? fullGames : QUICK_GAMES, seed };
    const hard = duel({ ...match, player: computerAt(points, 'hard') });
    yield { measure: `1000 points: hard against ${level}`, unit: '%', atLeast, ...hard };
    yield { measure: `1000 points: plain strategy against ${level}`, unit: '%', ...duel({ ...match, player: plain }) };
  }
}
