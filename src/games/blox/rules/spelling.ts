import { plain } from '../../../sdk/index.js';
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

function spelled(direction: Direction, words: readonly string[]): (readonly [string, Direction])[] {
  return words.map((word) => [bare(word), direction]);
}

function namesOf(direction: Direction): string[] {
  return Object.values(text.all(`typed-${COMPASS[direction]}`)).flatMap((list) => list.split(','));
}

const DIRECTIONS: ReadonlyMap<string, Direction> = new Map([
  ...ARROWS.flatMap(([letter]) => spelled(letter, namesOf(letter))),
  // Last, so that no language can take a card's own letter. A card copied from a message has its emoji in front.
  ...ARROWS.flatMap(([letter, arrow, emoji]) => spelled(letter, [letter, arrow, emoji, emoji + letter])),
]);

/** One digit, and the word before or after it. */
function wordAndDigit(typed: string): readonly [word: string, digit: string] {
  const both = bare(typed);
  return /^\d/.test(both) ? [both.slice(1), both.charAt(0)] : [both.slice(0, -1), both.slice(-1)];
}

export function readCard(typed: string): Card | undefined {
  const [word, digit] = wordAndDigit(typed);
  return parseCard(`${DIRECTIONS.get(word)}${digit}`);
}

/** A number alone is an entry column. */
export function readOrigin(typed: string): Origin | undefined {
  const [word, digit] = wordAndDigit(typed);
  return parseOrigin(`${word || 'x'}${digit}`);
}
