import { expect, test } from 'vitest';
import { computer } from '../../src/games/points/computer/index.js';
import { rules } from '../../src/games/points/rules/index.js';
import { Random } from '../../src/sdk/random.js';
import { move, playOut, position } from './positions.js';

const viewOf = (state) => rules.view(state, state.played.length % 2);

test.each([
  ['racer', 'A1', '50 100 A2 P2 P1 P3 50', 'P1'],
  ['racer', '', '50 100 A2 P2 P1 P3 50', '100'],
  ['racer', 'A1', '50 100 A2 P2 P2 P3 50', '-A2'],
  ['racer', 'A1', '50 100 P3 P2 P2 100 50', '-P2'],
  ['spoiler', 'A1', '50 100 A2 P2 P1 P3 50', 'P1'],
  ['spoiler', '', '50 100 A2 P2 P1 P3 50', 'A2'],
  ['spoiler', 'A1 -50', '50 100 A2 P2 P1 P3 50', '100'],
  ['spoiler', 'A1', '50 100 A2 P2 P2 P3 50', '-P2'],
  ['spoiler', 'A1', '100 100 A2 P2 100 P3 50', '-50'],
  ['spoiler', 'A1', '100 100 A2 P2 100 P3 100', '-A2'],
  ['spoiler', 'A1', 'P3 100 100 P2 100 100 100', '-P3'],
  ['hard', '100 50 '.repeat(9), 'A1 A2 50 100 P1 P2 P3', '100'],
  ['hard', 'A1', '50 100 A2 P2 P1 P3 50', 'A2'],
  ['hard', '-50 A1 A3', '50 100 A2 P2 P1 P3 50', 'P3'],
  ['hard', 'A1 -50', '50 100 A2 P2 P1 P3 50', '100'],
  ['hard', '-50 A1 A3', '50 100 A2 P2 P2 P1 50', '-P2'],
  ['hard', '-A2 A1 A3', '50 100 A2 A2 P2 P1 50', '-P2'],
  ['hard', '-50 A1 A3', '100 100 A2 P2 100 P1 50', '-50'],
])('%s, after "%s" and holding %s, chooses %s', (level, history, hand, expected) => {
  expect(computer.choose(viewOf(position(history, hand)), level, new Random('choice'), 1)).toEqual(move(expected));
});

test.each(computer.levels)('%s plays legally against any play, and a seed repeats', (level) => {
  for (let game = 0; game < 10; game++) {
    const run = () =>
      playOut(`game ${game}`, (view, random) =>
        view.viewer === game % 2 ? computer.choose(view, level, random, 1) : random.pick(rules.legalMoves(view)),
      ).at(-1);
    expect(run()).toEqual(run());
  }
});
