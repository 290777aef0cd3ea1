import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame } from 'tourelle/sdk';
import game from './index.js';

test('the game passes the shared tests', () => {
  checkGame(game);
});

test('whoever takes the last stone wins', () => {
  const { value: state } = game.rules.play({ stones: 2, turn: 1 }, 1, '2');
  assert.deepEqual(game.rules.outcome(state), { ranks: [2, 1] });
});

test('nobody can take more stones than there are', () => {
  const { refusal } = game.rules.play({ stones: 2, turn: 0 }, 0, '3');
  assert.equal(game.words.refusal(refusal, 'en'), 'You can take from 1 to 2.');
});
