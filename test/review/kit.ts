import { unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';
import { firstState, nextState } from '../../src/sdk/replay.js';

/** A seeded match, played by `choose` to its end or for `length` moves. */
export function played({ rules }, { seed = '1', options = {}, length = Number.POSITIVE_INFINITY }, choose) {
  const random = new Random(seed, 'players');
  const moves = [];
  let state = firstState(rules, seed, options);
  while (!rules.outcome(state) && moves.length < length) {
    const [seat] = rules.waitingOn(state);
    const view = rules.view(state, seat);
    const move = choose ? choose(view, seat, random) : random.pick(rules.legalMoves(view));
    state = unwrap(nextState(rules, { seed, played: moves.length, state }, seat, move));
    moves.push([seat, rules.makeMove(move)]);
  }
  return { seed, options, moves };
}
