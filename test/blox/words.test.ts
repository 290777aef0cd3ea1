import { expect, test } from 'vitest';
import { blox } from '../../src/games/blox/index.js';
import { text } from '../../src/games/blox/text.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { assertFits, assertTextsFit, longNames, movesInControls } from '../../src/sdk/check/limits.js';
import { afterMoves, imported, sample, table } from './positions.js';
import { textsOf } from './texts.js';

const { rules, words } = blox;
const scene = { language: 'en', names: ['Ada', 'Bo'] } as const;
const news = (state) => words.lastMove(rules.view(state, 'spectator'), scene);

test('the public message tells the move, and no exchanged card', () => {
  expect(news(afterMoves(imported(sample('turn-3')), 'demolish a3 S2 N1'))).toBe(
    '💥 **Ada** demolished the tower on **c3** from a3 with ⬇️ S2, paying ⬆️ N1: **+1 point**.',
  );
  expect(news(afterMoves(table({ turn: 1 }), 'exchange'))).toBe('🔄 **Bo** exchanged all 5 cards.');
});

test('it tells of a new phase, the countdown and both endings', () => {
  expect(news(afterMoves(table({ put: 'a1=1 h1=.' }), 'demolish x1 S1 N1'))).toContain('Phase 2!');
  expect(news(afterMoves(table({ put: 'a1=1 h1=.', phases: 1 }), 'demolish x1 S1 N1'))).toContain('last phase is over');
  expect(news(afterMoves(table({ quiet: 68 }), 'exchange'))).not.toContain('ends in');
  expect(news(afterMoves(table({ quiet: 69 }), 'exchange'))).toContain('ends in 30 turns');
  expect(news(afterMoves(table({ quiet: 99 }), 'exchange'))).toContain('ends on points');
});

test.each([
  [{ hand: 'N1 N2 E1 E2 W1' }, 'exchange them'],
  [{ a: { blocks: 7 } }, 'build a tower first'],
  [{ put: 'a1=1' }, 'score 1 point'],
  [{ hand: 'S2 S3 E2 E3 W4' }, 'spare card numbered 1'],
])('the hand of %j hints: %s', (layout, hint) => {
  expect(words.hand(rules.view(table(layout), 0), scene)).toContain(hint);
});

test('alt text gives the position, and cards only to their holder', () => {
  const state = imported(sample('later-1'));
  const text = words.altText(rules.view(state, 'spectator'), scene);
  expect(text).toContain('Bo (B): 3 points, 3 blocks, 2 pieces in reserve, on the board at d9, g7.');
  expect(text).toContain('Towers of 1: a7, b4, f2, h6, i4.');
  expect(text).not.toMatch(/[NSEW][1-4]/);
  expect(words.altText(rules.view(state, 1), scene)).toContain('Your cards: N1, W2, S2, E4, N2.');
});

test('a match that ended by resignation offers no move', () => {
  expect(words.controls(rules.view(table(), 0), { ...scene, outcome: { ranks: [2, 1] } })).toEqual([]);
});

test.each(LANGUAGES)('crowded positions and the command’s descriptions fit, in %s', (language) => {
  const row = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((column) => `b${column}=1`).join(' ');
  const pieces = [2, 5, 8].map((c) => `e${c}=A d${c}=1 g${c}=1 e${c - 1}=1 e${c + 1}=1`).join(' ');
  const busy = table({ put: `${row} ${pieces}`, hand: 'S2 S1 N1 E1 W1', a: { blocks: 2 } });
  const packed = { ...busy, quiet: 80, board: 'AAABBB'.padEnd(81, '1234') };
  const long = { language, names: longNames(blox) };
  expect(movesInControls(blox, rules.view(busy, 0), long).size).toBe(91);
  for (const state of [busy, packed]) assertTextsFit(blox, rules.view(state, 0), long, true);
  for (const description of textsOf(language, /^(description|command-|option-)/)) assertFits(description, 100);
});

test('in French, the picture and the messages have one verb for building', () => {
  expect(words.help('fr')).toContain(`**${text('fr', 'picture-build')}**`);
  expect(textsOf('fr', /^(picture-|help-alt-text)/).join()).not.toMatch(/construi/i);
});
