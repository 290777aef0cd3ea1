import { blox } from '../../src/games/blox/index.js';
import { unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';
import { firstState, nextState } from '../../src/sdk/replay.js';

export const ANN = { member: 'ann' };

/** The replay task's input for a seeded game of Blox, played to its end. */
export function bloxReplay(phases, seed = 'film') {
  const { rules } = blox;
  const random = new Random(seed, 'players');
  let state = firstState(rules, seed, { phases });
  const views = [rules.view(state, 'spectator')];
  while (!rules.outcome(state)) {
    const [seat] = rules.waitingOn(state);
    const legal = rules.legalMoves(rules.view(state, seat));
    const move = random.below(4) > 0 ? legal[0] : random.pick(legal);
    state = unwrap(nextState(rules, { seed, played: views.length - 1, state }, seat, move));
    views.push(rules.view(state, 'spectator'));
  }
  const scene = { language: 'en', names: ['Alice', 'Zoë'], outcome: rules.outcome(state) };
  return { game: 'blox', rulesVersion: rules.version, views, scene, maxBytes: 10 * 1024 * 1024 };
}
