import { expect, test } from 'vitest';
import { battleship } from '../../src/games/battleship/index.js';
import { makeSquare } from '../../src/games/battleship/rules/notation.js';
import { expectPlayable, outcomesOf } from '../support/lesson-checks.js';

const { rules, words, lessons } = battleship;
const [place, fire, beside, line, win] = lessons;
const answered = ({ shots }) => Object.fromEntries(shots[0].map(({ at, answer }) => [makeSquare(at), answer]));
const movesThat = (lesson, holds) =>
  outcomesOf(battleship, lesson).flatMap(([move, after]) => (holds(after) ? [move] : []));
const buttons = ({ state }, page?) =>
  words
    .controls(rules.view(state, 0), { language: 'en', names: ['Ann', 'Bob'], page })
    .flatMap((row) => row.buttons ?? []);
const marked = (lesson, mark) => buttons(lesson).filter(({ emoji }) => emoji === mark);
const labels = (controls) => controls.map(({ label }) => label);

test('each lesson can be played, with legal fleets', () => {
  expectPlayable(battleship);
  for (const { ships } of fire.state.harbours) {
    expect(ships.map(({ length }) => length)).toEqual([5, 4, 3, 3, 2]);
    expect(new Set(ships.flat()).size).toBe(17);
  }
});

test('the die places the whole fleet', () => {
  expect(movesThat(place, ({ harbours }) => harbours[0].ships.length === 5)).toEqual(place.answers);
  expect(labels(marked(place, '🎲'))).toEqual(['Place at random']);
});

test('E7 is a hit, in the area that the retry names', () => {
  expect(movesThat(fire, (after) => answered(after).E7 === 'hit')).toEqual(fire.answers);
  const [area] = marked(fire, '➡️');
  expect(fire.retry.en).toContain(area.label);
  expect(labels(buttons(fire, area.tap.page))).toContain('E7');
});

test('the squares next to the hit are those of the 🎯 buttons', () => {
  expect(answered(beside.state).E7).toBe('hit');
  expect(labels(marked(beside, '🎯'))).toEqual(beside.answers);
});

test('the line goes on to a sinking', () => {
  expect(answered(line.state)).toMatchObject({ E6: 'miss', E7: 'hit', E8: 'hit' });
  expect(movesThat(line, ({ shots }) => shots[0].at(-1).answer === 'sunk')).toEqual(line.answers);
});

test('the one square left beside H9 has the flag, and wins', () => {
  expect(answered(win.state)).toMatchObject({ H9: 'hit', G9: 'miss', H8: 'miss', H10: 'miss' });
  expect(labels(marked(win, '🏁'))).toEqual(win.answers);
  expect(movesThat(win, (after) => rules.outcome(after)?.ranks[0] === 1)).toEqual(win.answers);
});
