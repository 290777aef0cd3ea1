import { expect, test } from 'vitest';
import { blox } from '../../src/games/blox/index.js';
import { CARD_KINDS } from '../../src/games/blox/rules/cards.js';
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
  [{ put: 'a1=1', hand: 'S1 S3 E2 E3 W4' }, 'The tower on a1 is in reach, but you have no spare card numbered 1'],
  [{ put: 'b1=1 b2=1', hand: 'S2 S3 E2 E3 W4' }, 'The towers on b1 and b2 are in reach'],
  [{ put: 'g8=A g6=B' }, 'Your piece on g8 (N3, E2) can be knocked off.'],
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

test('the alt text and the text board tell a player what their picture shows', () => {
  const state = { ...table({ put: 'd4=A d7=B' }), spent: ['E3', 'N2', 'E3'] };
  const [own, open] = [rules.view(state, 0), rules.view(state, 'spectator')];
  expect(words.altText(own, scene)).toContain('Your piece on d4 (W3) can be knocked off.');
  for (const form of [words.altText, words.textBoard]) {
    expect(form(own, scene)).toContain('Spent since the shuffle: N2, E3×2.');
    expect(form(open, scene)).toContain('1 more demolition ends the phase.');
    expect(form(open, scene)).not.toMatch(/Spent|knocked/);
  }
});

test('a preview tells the whole move and what follows from it', () => {
  const view = rules.view(table({ put: 'c3=A c5=1 c8=B h1=.', hand: 'E2 S1 N1 W1 W2' }), 0);
  const preview = 'demolish c3 E2 N1';
  expect(words.preview(view, rules.parseMove(preview), scene).split('\n')).toEqual([
    '💥 **Demolish the tower on c5 (+1 point)**',
    'From c3, 2 squares east with E2, paying N1.',
    'You take its square and 1 block.',
    '🔔 Phase 2 then begins.',
    '⚠️ Your piece on c5 could then be knocked off.',
  ]);
  expect(words.altText(view, { ...scene, preview })).toContain('Shown, not yet played: Demolish the tower on c5');
});

test.each([
  [{ put: 'c3=A c6=1', hand: 'E1 E2 N1 W4 N4' }, 'move c3 E1', 'could demolish the tower on c6 next turn'],
  [{ put: 'c3=A c6=B', hand: 'E1 E2 N3 W4 N4' }, 'move c3 E1', 'could knock off the piece on c6 next turn'],
  [{ hand: 'S1 E2 N3 W4 N4', a: { blocks: 2 } }, 'add x5 S1', 'could become a tower on a5 next turn'],
  [{ put: 'c3=A c6=1', hand: 'E1 E2 N3 W4 N4' }, 'move c3 E1', 'E2 would reach the tower on c6'],
  [{ put: 'c3=A c6=B' }, 'move c3 N1', 'not where it goes'],
  [{ put: 'c4=A c6=B' }, 'move c4 W3', 'not where it goes'],
  [{ put: 'c3=A c5=B', hand: 'W1 N3 N3 N4 N4' }, 'move c3 W1', 'trades W1'],
  [{}, 'add x5 S1', 'one more piece'],
  [{ put: 'a1=1' }, 'demolish x1 S1 N1', 'scores 1 point, and gives you a block'],
  [{ put: 'a1=B' }, 'knockoff x1 S1', 'bring that piece in again'],
  [{ put: 'a1=A', a: { blocks: 2 } }, 'build a1 E2', '2 blocks into 2 points'],
  [{ hand: 'N1 N2 E1 E2 W1' }, 'exchange', 'None of your cards'],
  [{}, 'exchange', 'score nothing now'],
  [{ put: 'a1=1' }, 'exchange', 'leaves the board as it is'],
])('in %j, the reason for %s is: %s', (layout, move, reason) => {
  expect(blox.computer.reason(rules.view(table(layout), 0), rules.parseMove(move), 'en')).toContain(reason);
});

test('the variants run from one phase to three', () => {
  expect(blox.variants.map(({ options, name }) => [options.phases, name.en])).toEqual([
    [1, 'Short game (1 phase)'],
    [2, 'Medium game (2 phases)'],
    [3, 'Full game (3 phases)'],
  ]);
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
  const spent = CARD_KINDS.flatMap((card) => [card, card]);
  const stocks = busy.stocks.map((stock) => ({ ...stock, points: 999 }));
  const hunted = table({ put: 'f2=A g4=A h8=A i6=A f4=B g8=B i8=B b1=1 b2=1 b3=1 b4=1 b5=1', hand: 'S2 S3 E2 E3 W4' });
  const lastTurns = [busy, hunted].map((state) => ({ ...state, spent, stocks, quiet: 99 }));
  for (const state of lastTurns) movesInControls(blox, rules.view(state, 0), long);
  for (const state of [busy, { ...packed, spent }, ...lastTurns])
    assertTextsFit(blox, rules.view(state, 0), long, true);
  for (const description of textsOf(language, /^(description|command-|option-)/)) assertFits(description, 100);
});

test('in French, the picture and the messages have one verb for building', () => {
  expect(words.help('fr')).toContain(`**${text('fr', 'picture-build')}**`);
  expect(textsOf('fr', /^(picture-|help-alt-text)/).join()).not.toMatch(/construi/i);
});
