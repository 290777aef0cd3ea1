import { TRIALS } from '../../src/games/blox/computer/search.js';
import { blox } from '../../src/games/blox/index.js';
import { PHASES } from '../../src/games/blox/rules/board.js';
import { legalMoves, pointsOf } from '../../src/games/blox/rules/legal.js';
import type { BloxTypes } from '../../src/games/blox/rules/types.js';
import { unwrap } from '../../src/result.js';
import { type Level, ownView } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { firstState, nextState } from '../../src/sdk/replay.js';
import { computerAt, duel, type Strategy } from '../duel.js';
import type { Row, Run } from '../suite.js';

const QUICK_TRIALS = [{ effort: 0.02, games: 60 }];
const FULL_TRIALS = [
  { effort: 0.1, games: 200 },
  { effort: 1, games: 40 },
];

/** Takes the most points now, else plays at random: when nothing scores, every legal move ties at 0. */
const greedy: Strategy<BloxTypes> = (sight, random) => {
  const moves = legalMoves(sight);
  const most = Math.max(...moves.map(({ action }) => pointsOf(action, sight.phase)));
  return random.pick(moves.filter(({ action }) => pointsOf(action, sight.phase) === most));
};

const OPPONENTS = { greedy, normal: computerAt(blox, 'normal') };

/** The share of turns whose moves are all buttons, as `normal` plays itself. */
function allButtons(games: number, seed: string): Row {
  const { rules, words } = blox;
  let [turns, menus, fullRows] = [0, 0, 0];
  for (let game = 0; game < games; game++) {
    const own = `${seed}/buttons/${game}`;
    const random = new Random(own, 'players');
    let state = firstState(rules, own, { phases: PHASES });
    for (let played = 0; !state.over; played++, turns++) {
      const view = ownView(rules, state, state.turn);
      const rows = words.controls(view, { language: 'en', names: [] });
      if (rows.some((row) => 'menu' in row)) menus++;
      if (rows.length === 5) fullRows++;
      state = unwrap(nextState(rules, { seed: own, played, state }, state.turn, OPPONENTS.normal(view, random)));
    }
  }
  const share = (count: number): number => 100 * (1 - count / turns);
  const detail = `of ${turns} turns in ${games} games; ${share(fullRows).toFixed(1)}% leave a row free`;
  return { measure: 'Blox: turns with a button for every move', value: share(menus), unit: '%', detail };
}

export default function* suite({ full, seed }: Run): Iterable<Row> {
  const row = (level: Level, rival: keyof typeof OPPONENTS, games: number, effort = 1): Row => {
    const budget =
      level === 'hard' ? ` (${effort === 1 ? 'shipped, ' : ''}${Math.round(TRIALS * effort)} playouts)` : '';
    const measure = `Blox: ${level}${budget} against ${rival}`;
    const players = { player: computerAt(blox, level, effort), opponent: OPPONENTS[rival] };
    const result = duel({ game: blox, options: { phases: PHASES }, ...players, games, seed: `${seed}/${measure}` });
    return { measure, unit: '%', ...result };
  };
  const cheapGames = full ? 1000 : 200;
  yield allButtons(cheapGames, seed);
  yield { ...row('easy', 'greedy', cheapGames), atMost: 50 };
  yield { ...row('normal', 'greedy', cheapGames), atLeast: 90 };
  for (const { effort, games } of full ? FULL_TRIALS : QUICK_TRIALS) {
    yield { ...row('hard', 'greedy', games, effort), atLeast: 97 };
    yield { ...row('hard', 'normal', games, effort), atLeast: 75 };
  }
}
