import { expect, test } from 'vitest';
import { maze } from '../../src/games/maze/index.js';
import { doorsThatAre, heroRoom } from '../../src/games/maze/rules/view.js';
import { expectPlayable, outcomesOf } from '../support/lesson-checks.js';

const { rules, lessons } = maze;
const [compass, growl, trap, exit] = lessons;
const seen = ({ state }) => rules.view(state, 0);
const movesThat = (lesson, holds) => outcomesOf(maze, lesson).flatMap(([move, after]) => (holds(after) ? [move] : []));
const isNew = (lesson, after) => rules.view(after, 0).rooms.length > seen(lesson).rooms.length;

test('each lesson can be played', () => {
  expectPlayable(maze);
});

test('with the exit to the north-east, north is locked and east is open', () => {
  expect(seen(compass).hint).toBe('north-east');
  expect(doorsThatAre(heroRoom(seen(compass)), 'open', 'oneWay')).toEqual(['south', 'east']);
  expect(compass.answers).toEqual(['east']);
});

test('one of two new doors hides a fatal monster, and the answer goes back', () => {
  expect(heroRoom(seen(growl)).growl).toBe(true);
  expect(movesThat(growl, (after) => isNew(growl, after))).toHaveLength(2);
  expect(movesThat(growl, ({ ending }) => ending === 'slain')).toHaveLength(1);
  expect(movesThat(growl, (after) => !isNew(growl, after))).toEqual(growl.answers);
  expect(growl.answers).toEqual(['north']);
});

test('the arrow that points away from the exit is a trap, and the answer is the other new room', () => {
  expect([seen(trap).hint, doorsThatAre(heroRoom(seen(trap)), 'oneWay')]).toEqual(['north-east', ['south']]);
  expect(movesThat(trap, ({ ending }) => ending === 'trapped')).toEqual(['south']);
  expect(movesThat(trap, (after) => isNew(trap, after) && !after.ending)).toEqual(trap.answers);
});

test('due north is the exit', () => {
  expect(seen(exit).hint).toBe('north');
  expect(movesThat(exit, ({ ending }) => ending === 'escaped')).toEqual(exit.answers);
});
