import { expect } from 'vitest';
import { computer } from '../../src/games/blox/computer/index.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { readOptions } from '../../src/games/blox/rules/parse-diagram.js';
import { unwrap } from '../../src/result.js';
import { ownView } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { firstState, nextState } from '../../src/sdk/replay.js';
import { SAMPLES, sample } from './positions.js';

const diagram = (text) => unwrap(readOptions({ diagram: text }));
export const OPENINGS = {
  'one phase': { phases: 1 },
  'two phases': { phases: 2 },
  'three phases': { phases: 3 },
  'the last quiet turns': diagram(`${sample('later-1')}Turn: B\nQuiet: 98`),
  ...Object.fromEntries(SAMPLES.map((name) => [name, diagram(sample(name))])),
};

/** Each turn of a whole game; an illegal move throws. */
export function* playout(options, seed, choose) {
  const random = new Random(seed, 'players');
  let state = firstState(rules, seed, options);
  for (let played = 0; !state.over; played++) {
    const view = ownView(rules, state, state.turn);
    const move = choose(view, random);
    state = unwrap(nextState(rules, { seed, played, state }, state.turn, move));
    yield { view, move, after: state };
  }
}

export const at = (level, effort) => (view, random) => computer.choose(view, level, random, effort);

export function expectLegalToTheEnd(level, name) {
  const turns = [...playout(OPENINGS[name], name, at(level, 0.002))];
  for (const { view, move } of turns) expect(rules.legalMoves(view)).toContainEqual(move);
  expect(turns.at(-1).after.over).toBe(true);
}
