import { expect, test } from 'vitest';
import { guess, sum } from '../../src/games/points/computer/guess.js';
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
  ['hard', '50 -P2 '.repeat(6), 'A1 A2 A3 50 P1 P3 50', 'A2'],
])('%s, after "%s" and holding %s, chooses %s', (level, history, hand, expected) => {
  expect(computer.choose(viewOf(position(history, hand)), level, new Random('choice'), 1)).toEqual(move(expected));
});

test('before any clue, the guess is that of a fair deal', () => {
  const { cards } = guess(viewOf(position('', '50 100 A2 P2 P1 P3 50')));
  expect(cards.A2.unseen).toBe(2);
  expect(cards.A2.lacks).toBeCloseTo((60 * 59) / (66 * 65));
  expect(sum(Object.values(cards).map(({ held }) => held))).toBeCloseTo(6);
});

test('the guess heeds a parry that was not played', () => {
  const { cards } = guess(viewOf(position('A1 -50 50 -50 50 -50', '50 100 A2 P2 P1 P3 50')));
  expect(cards.P1.lacks).toBeGreaterThan(0.99);
  expect(cards.P2.lacks).toBeLessThan(0.7);
});

test.each([
  ['50 50 '.repeat(4), { calm: 0.5, keen: false }],
  ['A1 -A2', { calm: 1, keen: false }],
  ['50 A2', { calm: 0, keen: false }],
  ['A1 A2', { calm: 0, keen: true }],
])('after "%s", the opponent seems %o', (history, habits) => {
  expect(guess(viewOf(position(history, '50 100 A2 P2 P1 P3 50')))).toMatchObject(habits);
});

test('the guess stays possible against any play', () => {
  for (let game = 0; game < 6; game++) {
    const states = playOut(`guess ${game}`, (view, random) => random.pick(rules.legalMoves(view)));
    for (const state of states.slice(0, -1)) {
      const hidden = [...state.deck, ...state.hands[1 - (state.played.length % 2)]];
      for (const [kind, { unseen, held, lacks }] of Object.entries(guess(viewOf(state)).cards)) {
        expect(unseen).toBe(hidden.filter((card) => card === kind).length);
        expect(held >= 0 && held <= unseen + 1e-9 && lacks >= 0 && lacks <= 1).toBe(true);
      }
    }
  }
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
