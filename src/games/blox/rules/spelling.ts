import { type Language, plain, plainCode, vocabulary } from '../../../sdk/index.js';
import { COMPASS, text } from '../text.js';
import { parseCard, parseOrigin } from './notation.js';
import type { Card, Direction, Origin } from './types.js';

const ARROWS = [
  ['N', '↑', '⬆'],
  ['S', '↓', '⬇'],
  ['E', '→', '➡'],
  ['W', '←', '⬅'],
] as const;

/** Lower case, without accents, spaces or punctuation. */
function bare(typed: string): string {
  return plain(typed).replace(/[\s,.:;'"`*()«»“”‘’]|(?<=\S)-/g, '');
}

const DIRECTIONS = vocabulary<Direction>(
  (language) => [
    ...ARROWS.flatMap(([letter]) => spelled(letter, text(language, `typed-${COMPASS[letter]}`).split(','))),
    // Last, so that no language can take a card's own letter. A card copied from a message has its emoji in front.
    ...ARROWS.flatMap(([letter, arrow, emoji]) => spelled(letter, [letter, arrow, emoji, emoji + letter])),
  ],
  bare,
);

function spelled(direction: Direction, words: readonly string[]): (readonly [string, Direction])[] {
  return words.map((word) => [word, direction]);
}

/** One digit, and the word before or after it. */
function wordAndDigit(typed: string): readonly [word: string, digit: string] {
  const both = bare(typed);
  return /^\d/.test(both) ? [both.slice(1), both.charAt(0)] : [both.slice(0, -1), both.slice(-1)];
}

export function readCard(typed: string, language: Language = 'en'): Card | undefined {
  const [word, digit] = wordAndDigit(typed);
  const known = DIRECTIONS(language);
  // A word comes before a look-alike: the Russian с is north.
  return parseCard(`${known.get(word) ?? known.get(plainCode(word))}${digit}`);
}

/** A number alone is an entry column. */
export function readOrigin(typed: string): Origin | undefined {
  const [word, digit] = wordAndDigit(plainCode(typed));
  return parseOrigin(`${word || 'x'}${digit}`);
}
