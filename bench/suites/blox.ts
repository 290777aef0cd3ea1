import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TRIALS } from '../../src/games/blox/computer/search.js';
import { blox } from '../../src/games/blox/index.js';
import { PHASES } from '../../src/games/blox/rules/board.js';
import { legalMoves, pointsOf } from '../../src/games/blox/rules/legal.js';
import type { BloxTypes } from '../../src/games/blox/rules/types.js';
import { unwrap } from '../../src/result.js';
import { type Computer, type Level, ownView } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { firstState, nextState } from '../../src/sdk/replay.js';
import { calibration } from '../calibration.js';
import { computerAt, duel, type Strategy } from '../duel.js';
import type { Row, Run } from '../suite.js';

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

/** One row for the tenth that errs most, after a row for each tenth if `listed`. */
function* calibrated(name: string, player: Strategy<BloxTypes>, games: number, seed: string, listed: boolean) {
  const tenths = calibration(player, games, `${seed}/calibration/${name}`);
  for (const [index, { foreseen, happened, positions, games }] of listed ? tenths.entries() : []) {
    const measure = `Blox: wins from a chance of ${10 * index}–${10 * index + 10}%`;
    const detail = `${foreseen.toFixed(1)}% foreseen, in ${positions} positions of ${games} games`;
    yield { measure, unit: '%', ...happened, detail };
  }
  const value = Math.max(...tenths.map(({ foreseen, happened }) => Math.abs(foreseen - happened.value)));
  const detail = `the worst tenth, in ${games} games`;
  yield { measure: `Blox: error of the chance, ${name} on both sides`, value, unit: 'points', atMost: 5, detail };
}

/** The `hard` of another checkout, which must be built. */
async function hardOf(folder: string): Promise<Strategy<BloxTypes>> {
  const file = resolve(folder, 'dist/src/games/blox/computer/index.js');
  if (!existsSync(file)) throw new Error(`${file} is missing: run \`npm ci\` in ${folder}, which builds it`);
  const { computer } = (await import(pathToFileURL(file).href)) as { computer: Computer<BloxTypes> };
  return (view, random) => computer.choose(view, 'hard', random, 1);
}

export default async function* suite({ full, seed, rival }: Run): AsyncIterable<Row> {
  const opponents = { ...OPPONENTS, ...(rival && { "the rival's hard": await hardOf(rival) }) };
  const row = (level: Level, name: keyof typeof opponents, phases: number, games: number, effort = 1): Row => {
    const budget = level === 'hard' ? ` (${Math.round(TRIALS * effort)} trials)` : '';
    const measure = `Blox, ${phases === 1 ? '1 phase' : `${phases} phases`}: ${level}${budget} against ${name}`;
    const players = { player: computerAt(blox, level, effort), opponent: opponents[name] as Strategy<BloxTypes> };
    const result = duel({ game: blox, options: { phases }, ...players, games, seed: `${seed}/${measure}` });
    return { measure, unit: '%', ...result };
  };
  const cheapGames = full ? 1000 : 200;
  yield allButtons(cheapGames, seed);
  yield { ...row('easy', 'greedy', PHASES, cheapGames), atMost: 50 };
  yield { ...row('normal', 'greedy', PHASES, cheapGames), atLeast: 90 };
  for (const phases of [1, PHASES]) yield row('hard', 'normal', phases, 2 * cheapGames, 0);

  const [games, effort] = full ? [400, 1] : [60, 0.1];
  yield { ...row('hard', 'greedy', PHASES, full ? 200 : games, 0.1), atLeast: 97 };
  yield { ...row('hard', 'normal', 1, games, effort), atLeast: 75 };
  yield { ...row('hard', 'normal', PHASES, games, effort), atLeast: 85 };
  yield* calibrated('hard (0 trials)', computerAt(blox, 'hard', 0), 3 * cheapGames, seed, true);
  yield* calibrated('normal', OPPONENTS.normal, 3 * cheapGames, seed, false);
  if (rival) yield { ...row('hard', "the rival's hard", 1, full ? games : 10), atLeast: 60 };
}
