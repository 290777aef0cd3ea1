import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SQUARES } from '../../src/games/battleship/rules/fleet.js';
import { makeSquare } from '../../src/games/battleship/rules/notation.js';
import { readMove, readSquare, typedForm } from '../../src/games/battleship/typed.js';
import { kit } from './kit.js';

test.each(['b7', 'B 7', '7b', ' 7 B ', 'b-7', 'B,7', '`B7`', 'b07', 'Ｂ７', 'b\u00a07', '\u200bb7'])(
  '%j is B7',
  (text) => {
    expect(readSquare(text)).toBe(16);
  },
);

test.each(['', 'b', '7', 'k1', 'a0', 'a11', 'b7c', 'bb7', 'a1 0', '1a0', 'b7 b8'])('%j is no square', (text) => {
  expect(readSquare(text)).toBeUndefined();
});

test('every square reads back, number first too', () => {
  const reversed = SQUARES.map(makeSquare).map((name) => `${name.slice(1)}${name[0].toLowerCase()}`);
  expect(reversed.map(readSquare)).toEqual(SQUARES);
});

test('any text is a square or nothing', () => {
  const isSound = (text) => [undefined, ...SQUARES].includes(readSquare(text));
  fc.assert(fc.property(fc.string({ unit: 'binary' }), isSound), { seed: 1 });
});

test('every move reads back from its options, and a bad option is named', () => {
  expect(kit.allMoves.map((move) => readMove(move.action, typedForm(move)).value)).toEqual(kit.allMoves);
  expect(readMove('place', { from: 'a1', to: 'z9' }).refusal).toEqual({ why: 'bad-square', option: 'to' });
});
