import { describe, expect, test } from 'vitest';
import { blox } from '../../src/games/blox/index.js';
import { demolitionsLeft } from '../../src/games/blox/rules/foresight.js';
import { ownView } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { afterMoves, table } from './positions.js';

const { rules, words, computer } = blox;
const scene = { language: 'en', names: ['Ada', 'Bo'] };
const LAST = 'demolish f1 S2 N1';
const lastTowers = (own, other, more = {}) =>
  table({
    phases: 1,
    put: 'f1=A',
    hand: 'S2 N1 E3 W3 W4',
    a: { points: own, reserve: 0 },
    b: { points: other },
    ...more,
  });
const controlsOf = (state) => words.controls(rules.view(state, 0), scene).flatMap((row) => row.buttons ?? row.menu);

describe('at 5–7 in a game of one phase, with two towers standing,', () => {
  const state = lastTowers(5, 7);
  const view = ownView(rules, state, 0);

  test('one demolition is left, and it loses', () => {
    expect(demolitionsLeft(view)).toEqual({ count: 1, ends: 'game' });
    expect(rules.outcome(afterMoves(state, LAST))).toEqual({ ranks: [2, 1] });
  });

  test('the hand warns of it, and does not offer its point', () => {
    expect(words.hand(view, scene)).toContain('Demolishing now ends the game: you lose 6–7.');
    expect(words.hand(view, scene)).not.toContain('You can score');
  });

  test('its button, its name in autocomplete and its preview say so', () => {
    const move = rules.parseMove(LAST);
    expect(controlsOf(state)[0]).toMatchObject({
      label: 'h1 +1 (S2, N1) · you lose 6–7',
      emoji: '🏁',
      style: 'danger',
    });
    expect(words.move(view, move, 'en')).toBe('Demolish the tower on h1 (S2, N1) — ends the game: you lose 6–7');
    expect(words.preview(view, move, scene)).toContain('This move ends the game: you lose 6–7.');
  });
});

test.each([
  [7, 'you win 8–7'],
  [6, 'draw, 7–7'],
])('from %i–7, the button says: %s', (own, result) => {
  expect(controlsOf(lastTowers(own, 7))[0].label).toContain(result);
});

test('the last demolition of a phase ends the game only if no later phase has two towers', () => {
  expect(controlsOf(lastTowers(5, 7, { phases: 3 }))[0].label).toBe('h1 +1 (S2, N1)');
  expect(controlsOf(lastTowers(5, 7, { phases: 3, put: 'f1=A h3=. h5=.' }))[0].label).toContain('you lose');
});

test('on the last quiet turn, every button and choice that spares the towers says how the game ends', () => {
  const controls = controlsOf(table({ quiet: 99, hand: 'S1 S2 S3 E2 W3', b: { points: 2 } }));
  expect(controls).toHaveLength(28);
  for (const { label } of controls) expect(label).toContain('you lose 0–2');
});

test.each([3, 7, 30])('the strongest level, from 0–%i, ends no game that it would lose', (other) => {
  const quiet = lastTowers(0, other, { phases: 3, quiet: 99 });
  for (const seed of ['one', 'two', 'three']) {
    const chosen = (state) => rules.makeMove(computer.choose(ownView(rules, state, 0), 'hard', new Random(seed), 0.01));
    expect(chosen(lastTowers(0, other))).not.toBe(LAST);
    expect(chosen(quiet)).toBe(LAST);
  }
});

test('it still moves when every move loses', () => {
  const view = ownView(rules, table({ quiet: 99, b: { points: 2 } }), 0);
  expect(rules.legalMoves(view)).toContainEqual(computer.choose(view, 'hard', new Random('test'), 0.01));
});
