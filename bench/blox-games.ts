import { PHASES } from '../src/games/blox/rules/board.js';
import { rules } from '../src/games/blox/rules/index.js';
import { pointsOf } from '../src/games/blox/rules/legal.js';
import type { Move, State } from '../src/games/blox/rules/types.js';
import { unwrap } from '../src/result.js';
import { Random } from '../src/sdk/random.js';
import { firstState, nextState } from '../src/sdk/replay.js';

export interface PlayedGame {
  readonly seed: string;
  readonly first: State;
  readonly turns: readonly { readonly move: Move; readonly after: State }[];
}

/** A whole game between players who score when they can, and otherwise move at random. */
export function playBlox(seed: string): PlayedGame {
  const random = new Random(seed, 'players');
  const first = firstState(rules, seed, { phases: PHASES });
  const turns: { move: Move; after: State }[] = [];
  for (let state = first; !state.over; ) {
    const moves = rules.legalMoves(rules.view(state, state.turn));
    const scoring = moves.filter(({ action }) => pointsOf(action, state.phase) > 0);
    const move = random.pick(scoring.length > 0 ? scoring : moves);
    state = unwrap(nextState(rules, { seed, played: turns.length, state }, state.turn, move));
    turns.push({ move, after: state });
  }
  return { seed, first, turns };
}
