import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../src/games/blox/rules/index.js';
import { readCard, readOrigin } from '../../src/games/blox/rules/spelling.js';
import { Action } from '../../src/games/blox/rules/types.js';
import { readMove, typedForm } from '../../src/games/blox/typed.js';
import { imported, SAMPLES, sample, square, table, told } from './positions.js';

function read(action, typed, hand = 'S1 S2 N1 E2 W3') {
  const result = readMove(rules.view(table({ put: 'c3=A d3=1', hand, a: { blocks: 2 } }), 0), action, typed);
  return result.ok ? rules.makeMove(result.value) : told(result);
}

test.each(['W3', 'w3', ' w 3 ', '3W', 'Ｗ３', 'O3', 'west 3', '3 Ouest', '⬅️ W3', '←3', 'W-3', '`W3`', 'W\u200b3'])(
  '%s is the card W3',
  (text) => expect(readCard(text)).toBe('W3'),
);

test.each(['', 'W', '3', 'W5', 'W0', 'W33', 'NW3', '⬆️ W3', '-3W', 'constructor1'])('%j is no card', (text) => {
  expect(readCard(text)).toBeUndefined();
});

test('squares and entry columns are read however they are spelled', () => {
  for (const text of ['c3', 'C 3', '3c', 'ｃ３', '(c, 3)']) expect(readOrigin(text)).toBe(square('c3'));
  for (const text of ['x7', 'X 7', '7x', '7']) expect(readOrigin(text)).toBe(-7);
  for (const text of ['', 'x', 'j1', 'a0', 'a10', '10', '-1']) expect(readOrigin(text)).toBeUndefined();
});

test('an omitted card is chosen when one kind fits', () => {
  expect(read(Action.DEMOLISH, { from: 'c3', card: 's1' })).toBe('demolish c3 S1 N1');
  expect(read(Action.DEMOLISH, { from: 'c3', card: 's1', pay: ' ' }, 'S1 S1 S2 S3 S4')).toBe('demolish c3 S1 S1');
  expect(read(Action.BUILD, { at: 'c3' }, 'S2 S2 S1 S3 S4')).toBe('build c3 S2');
});

test.each([
  [Action.BUILD, { at: 'c3' }, undefined, 'Set `card` to S2 or E2'],
  [Action.BUILD, { at: 'c3' }, 'S1 S1 S3 S3 S4', 'a card numbered 2, and you hold none'],
  [Action.BUILD, { at: 'c4' }, undefined, 'no piece on c4'],
  [Action.BUILD, { at: 'x3' }, undefined, '`at` must be'],
  [Action.DEMOLISH, { from: 'c3', card: 'S1' }, 'S1 N1 E1 S3 S4', 'Set `pay` to N1 or E1'],
  [Action.DEMOLISH, { from: 'c3', card: 'S1' }, 'S1 S2 S2 S3 S4', 'none to spare'],
  [Action.DEMOLISH, { from: 'c3', card: 'S3' }, 'S1 N1 E1 S3 S4', 'tower on d3 is in the way'],
  [Action.DEMOLISH, { from: 'c3', card: 'S1', pay: '@everyone' }, undefined, '`pay` must be'],
  [Action.ADD, { column: 'c3', card: 'S1' }, undefined, '`column` must be a number from 1 to 9'],
  [Action.MOVE, { card: 'S1' }, undefined, '`from` must be'],
  [Action.MOVE, { from: 'c3', card: 'S9' }, undefined, '`card` must be'],
])('%s %j with %s: %s', (action, typed, hand, reason) => {
  expect(read(action, typed, hand)).toContain(reason);
});

test('out of turn, only a pause is read', () => {
  const view = rules.view(table(), 1);
  expect(told(readMove(view, Action.BUILD, { at: 'c3' }))).toContain('not your turn');
  expect(readMove(view, Action.PAUSE, {}).ok).toBe(true);
});

test.each(SAMPLES)('every legal move in %s reads back from its typed form', (name) => {
  const view = rules.view(imported(sample(name)), 0);
  for (const move of rules.legalMoves(view)) {
    expect(readMove(view, move.action, typedForm(move))).toEqual({ ok: true, value: move });
  }
});

test('any text gives a move or a refusal that does not echo it', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }).map((junk) => `@${junk}`),
    fc.constantFrom('c3', 'x1', 'S1', 'n1', '3', undefined),
  );
  const typed = fc.record({ from: text, card: text, pay: text, at: text, column: text });
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(Action)), typed, (action, options) => {
      expect(read(action, options)).not.toMatch(/@|undefined/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a stored move is read strictly', () => {
  for (const text of ['', 'move c3', 'move c3 S1 N1', 'demolish c3 S1 Z1', 'build x3 S2', 'exchange c3 S1']) {
    expect(rules.parseMove(text)).toBeUndefined();
  }
});
