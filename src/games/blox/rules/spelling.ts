import { plain, SPELLINGS } from '../../../sdk/index.js';
import { parseCard, parseOrigin } from './notation.js';
import type { Card, Origin } from './types.js';

/** A card copied from a message has its arrow in front of its letter. */
const DIRECTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries(SPELLINGS).flatMap(([name, words]) =>
    [...words, `${words.at(-1)}${words[0]}`].map((word) => [word, name.charAt(0).toUpperCase()] as const),
  ),
);

/** One digit, and the word before or after it. */
function wordAndDigit(text: string): readonly [word: string, digit: string] {
  const bare = plain(text).replace(/[\s,.:;'"`*()«»“”‘’]|(?<=\S)-/g, '');
  return /^\d/.test(bare) ? [bare.slice(1), bare.charAt(0)] : [bare.slice(0, -1), bare.slice(-1)];
}

export function readCard(text: string): Card | undefined {
  const [word, digit] = wordAndDigit(text);
  return parseCard(`${DIRECTIONS.get(word)}${digit}`);
}

/** A number alone is an entry column. */
export function readOrigin(text: string): Origin | undefined {
  const [word, digit] = wordAndDigit(text);
  return parseOrigin(`${word || 'x'}${digit}`);
}
