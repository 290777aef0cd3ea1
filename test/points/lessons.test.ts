import { expect, test } from 'vitest';
import { points } from '../../src/games/points/index.js';
import { obstacle, playableCards } from '../../src/games/points/rules/legal.js';
import { countPlayed, standingOf } from '../../src/games/points/rules/standing.js';
import { expectPlayable, outcomesOf } from '../support/lesson-checks.js';
import { kit } from './kit.js';

const { rules, lessons } = points;
const [score, parry, discard, attack, win] = lessons;
const standings = ({ played }) => [0, 1].map((seat) => standingOf(played, seat));
const totals = (state) => standings(state).map(({ total }) => total);
const movesThat = (lesson, holds) =>
  outcomesOf(points, lesson).flatMap(([move, after]) => (holds(after) ? [move] : []));

test('each lesson can be played, in a position that a game could reach', () => {
  expectPlayable(points);
  for (const { state } of lessons) {
    kit.conserved(state);
    for (const [index, move] of state.played.entries()) {
      const before = { played: state.played.slice(0, index), over: false };
      expect(obstacle(before, move)).toBeUndefined();
    }
  }
});

test('only the 100 takes the lead, 200 to 150', () => {
  expect(movesThat(score, (after) => totals(after)[0] > totals(after)[1])).toEqual(score.answers);
  expect(movesThat(score, (after) => `${totals(after)}` === '200,150')).toEqual(score.answers);
});

test('only P2 mends the flat tyre', () => {
  expect(standings(parry.state)[0].block).toBe(2);
  expect(movesThat(parry, (after) => !standings(after)[0].block)).toEqual(parry.answers);
});

test('nothing can be played, and only A3 has been seen three times', () => {
  expect(standings(discard.state)[0].block).toBeDefined();
  expect(playableCards(rules.view(discard.state, 0))).toEqual([]);
  expect(['A1', 'A2', 'A3'].filter((card) => countPlayed(discard.state.played, card) === 3)).toEqual(['A3']);
  expect(discard.answers).toEqual(['discard P3']);
});

test('only the red light stops a rival on 900', () => {
  expect(standings(attack.state)[1]).toEqual({ total: 900, block: undefined });
  expect(movesThat(attack, (after) => standings(after)[1].block === 1)).toEqual(attack.answers);
});

test('from 900 all, only the 100 wins', () => {
  expect(totals(win.state)).toEqual([900, 900]);
  expect(movesThat(win, (after) => rules.outcome(after)?.ranks[0] === 1)).toEqual(win.answers);
});
