import { deepStrictEqual } from 'node:assert';
import { createRequire } from 'node:module';
import { rules } from '../../src/games/blox/rules/index.js';
import type { Move, State } from '../../src/games/blox/rules/types.js';
import { unwrap } from '../../src/result.js';
import { nextState } from '../../src/sdk/replay.js';
import { type PlayedGame, playBlox } from '../blox-games.js';
import { cpuMilliseconds, mean } from '../statistics.js';
import type { Row, Run } from '../suite.js';

interface Client {
  readonly moves: { play(move: Move): void };
  start(): void;
  stop(): void;
  getState(): { G: State };
}

type Player = (game: PlayedGame) => State;

const GAMES = 20;
const ROUND_MS = 250;

const ours: Player = ({ seed, first, turns }) => {
  let state = first;
  for (const [played, { move }] of turns.entries()) {
    state = unwrap(nextState(rules, { seed, played, state }, state.turn, move));
    if (rules.outcome(state)) break;
  }
  return state;
};

/** At its quickest: production mode, no debug panel, no undo, no server, and moves that return a new state. */
function boardgameIo(): Player {
  const require = createRequire(import.meta.url);
  const { Client } = require('boardgame.io/client') as { Client(options: object): Client };
  const { INVALID_MOVE } = require('boardgame.io/core') as { INVALID_MOVE: string };
  const { original } = createRequire(require.resolve('boardgame.io/client'))('immer') as {
    original(draft: State): State;
  };
  return ({ seed, first, turns }) => {
    const play = ({ G, ctx }: { G: State; ctx: { turn: number } }, move: Move): State | string => {
      // Reading through Immer's proxy would slow the rules themselves.
      const state = original(G);
      const result = nextState(rules, { seed, played: ctx.turn - 1, state }, state.turn, move);
      return result.ok ? result.value : INVALID_MOVE;
    };
    const game = {
      setup: () => first,
      moves: { play },
      turn: { minMoves: 1, maxMoves: 1 },
      endIf: ({ G }: { G: State }) => rules.outcome(G),
      disableUndo: true,
    };
    const client = Client({ game, numPlayers: 2, debug: false });
    client.start();
    for (const { move } of turns) client.moves.play(move);
    client.stop();
    return client.getState().G;
  };
}

/** Each side has its own copy of the games, since Immer freezes what it is given. */
function timer(player: Player, seed: string): () => number {
  const games = Array.from({ length: GAMES }, (_, index) => playBlox(`${seed}/${index}`));
  for (const game of games) deepStrictEqual(player(game), game.turns.at(-1)?.after);
  const moves = games.reduce((sum, { turns }) => sum + turns.length, 0);
  return () => {
    const started = cpuMilliseconds();
    let played = 0;
    for (; cpuMilliseconds() - started < ROUND_MS; played += moves) games.forEach(player);
    return (1000 * played) / (cpuMilliseconds() - started);
  };
}

function measure({ full, seed }: Run): Row {
  const [own, other] = [timer(ours, seed), timer(boardgameIo(), seed)];
  const rounds = Array.from({ length: 1 + (full ? 14 : 6) }, () => [own(), other()] as const).slice(1);
  const pace = (side: 0 | 1): string => mean(rounds.map((round) => round[side])).value.toFixed(0);
  return {
    measure: 'Blox moves a second, beside boardgame.io',
    ...mean(rounds.map(([one, two]) => one / two)),
    unit: '×',
    atLeast: 10,
    detail: `${pace(0)} against ${pace(1)} a second of processor time, the same ${GAMES} games`,
  };
}

export default function suite(run: Run): Row[] {
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  try {
    return [measure(run)];
  } finally {
    if (NODE_ENV === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = NODE_ENV;
  }
}
