import { expect, test } from 'vitest';
import { dealer } from '../../src/games/points/computer/guess.js';
import { computer } from '../../src/games/points/computer/index.js';
import { count, kindOf } from '../../src/games/points/computer/packed.js';
import { rules } from '../../src/games/points/rules.js';
import { Random } from '../../src/games/random.js';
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
  ['hard', '50 -P2 '.repeat(6), 'A1 A2 A3 50 P1 P3 50', 'A2'],
])('%s, after "%s" and holding %s, chooses %s', (level, history, hand, expected) => {
  expect(computer.choose(viewOf(position(history, hand)), level, new Random('choice'), 1)).toEqual(move(expected));
});

test('imagined deals hold exactly the unseen cards, and heed a parry that was not played', () => {
  const state = position('A1 -50 50 -50 50 -50', '50 100 A2 P2 P1 P3 50');
  const hidden = [...state.hands[1], ...state.deck].map(kindOf).sort();
  const deal = dealer(viewOf(state), new Random('deals'));
  for (let dealt = 0; dealt < 200; dealt++) {
    const { hand, deck } = deal();
    const held = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((kind) => Array(count(hand, kind)).fill(kind));
    expect([...held, ...deck].sort()).toEqual(hidden);
    expect(held).not.toContain(kindOf('P1'));
  }
});

test.each(computer.levels)('%s plays legally against any play, and a seed repeats', (level) => {
  for (let game = 0; game < 10; game++) {
    const run = () =>
      playOut(`game ${game}`, (view, random) =>
        view.viewer === game % 2 ? computer.choose(view, level, random, 0.05) : random.pick(rules.legalMoves(view)),
      ).at(-1);
    expect(run()).toEqual(run());
  }
});
