import { expect, test } from 'vitest';
import { checkGame } from '../../src/sdk/index.js';
import { pebbles } from '../sdk/pebbles.js';

const lesson = { state: { left: 3, turn: 0, seats: 2 }, task: { en: 'Win.' }, answers: ['3'], done: { en: 'Won.' } };
const variant = { id: 'short', name: { en: 'Short' }, options: { heap: 4 } };
const check = (more) => checkGame(pebbles(more), { seeds: ['1'] });
const second = (changes) => ({ lessons: [lesson, { ...lesson, ...changes }] });
const restoring = (restore) => ({ rules: { takeback: { restore } } });

test('sound lessons, variants, previews and reasons pass', () => {
  const computer = { levels: ['easy'], choose: () => '1', reason: () => 'It is safe.' };
  expect(check({ lessons: [lesson], variants: [variant], computer, words: { preview: () => 'Fewer.' } })).toHaveLength(
    1,
  );
});

test.each([
  [/lesson 2 can be played.*answer 4 is not a legal move/s, second({ answers: ['3', '4'] })],
  [/lesson 2.*has no answer/s, second({ answers: [] })],
  [/lesson 2.*waits on nobody/s, second({ state: { left: 0, turn: 0, seats: 2 } })],
  [/lesson 2.*waits on seat 2/s, second({ state: { left: 3, turn: 2, seats: 3 } })],
  [/lesson 2.*task must be given by language/s, second({ task: 'Win.' })],
  [/lesson 2.*wrong move has 251 characters/s, second({ retry: { en: 'No.', fr: 'n'.repeat(251) } })],
  [/Two variants have the id short/, { variants: [variant, variant] }],
  [/id "a:b" must be/, { variants: [{ ...variant, id: 'a:b' }] }],
  [/Not over after.*"heap":100000/s, { variants: [{ ...variant, options: { heap: 100_000 } }] }],
  [/summary has 101 characters/, { words: { summary: () => 's'.repeat(101) } }],
  [/preview of 1 shows a missing value/, { words: { preview: (view) => `${view.right} left` } }],
  [/reason for 1 has 0 characters/, { computer: { levels: ['easy'], choose: () => '1', reason: () => '' } }],
  [/takeback changes the view/, restoring((state) => ({ ...state, left: state.left + 1 }))],
  [/waits on other seats/, restoring((state) => ({ ...state, turn: 1 - state.turn }))],
])('fails with %s', (message, more) => expect(() => check(more)).toThrow(message));
