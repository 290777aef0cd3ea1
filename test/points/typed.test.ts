import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KINDS } from '../../src/games/points/rules/cards.js';
import { cardName, labelOf, showCard, text } from '../../src/games/points/text.js';
import { readCard, readMove } from '../../src/games/points/typed.js';
import { LANGUAGES } from '../../src/i18n/text.js';

test.each([
  ['A1', ['a 1', '1A', 'a-1', 'Ａ１', '`A1`', 'attack 1', 'FEU ROUGE', 'redlight']],
  ['A3', ['panne seche', 'Panne se\u0300che', "panne d'essence", 'out of fuel']],
  ['P2', ['\u00a0p\u200b2 ', 'parade 2', 'roue de secours', 'Spare wheel (P2)']],
  ['100', ['100 pts', '+100', '100 Points', 'cent', '１００']],
  ['50', ['50pt', '"50"', 'fifty points']],
])('%s is read however it is spelt', (card, spellings) => {
  expect(spellings.map(readCard)).toEqual(spellings.map(() => card));
});

test('every name that the game shows or knows reads back as its own card', () => {
  for (const card of KINDS) {
    const shown = LANGUAGES.flatMap((language) => [
      cardName(card, language),
      ...text(language, `nicknames-${card.toLowerCase()}`).split(','),
      labelOf(card, language),
      showCard(card, language),
    ]);
    for (const typed of [card, ...shown]) expect(readCard(typed), typed).toBe(card);
  }
});

test.each(['', 'A', 'A4', '1', '150', '1000', 'feu', 'A1 P1', 'A1 fuel', 'constructor', 'a'.repeat(6000)])(
  'unclear text %# is refused',
  (text) => {
    expect(readMove('play', text)).toEqual({ ok: false, refusal: { why: 'unreadable' } });
  },
);

test('case and spacing never matter', () => {
  const card = fc.constantFrom(...KINDS);
  const property = fc.property(card, fc.constantFrom('', ' ', '\t', '\u202f'), fc.boolean(), (kind, gap, lower) => {
    const text = ['', ...(lower ? kind.toLowerCase() : kind), ''].join(gap);
    expect(readMove('discard', text).value).toEqual({ action: 'discard', card: kind });
  });
  fc.assert(property, { seed: 1 });
});

test('advice lists three commands with no comma before the last', () => {
  const commands = ['a', 'b', 'c'];
  expect(text('en', 'advice-play', { commands })).toContain('a, b or c');
  expect(text('fr', 'advice-play', { commands })).toContain('a, b ou c');
});
