import {
  accept,
  directionWords,
  type Language,
  listedDirections,
  plain,
  plainCode,
  type Result,
  refuse,
  typedWords,
  vocabulary,
} from '../../sdk/index.js';
import { go } from './rules/index.js';
import type { Direction, Move, Refusal } from './rules/types.js';
import { text } from './text.js';

const FILLERS = new Set(typedWords(text.all('typed-fillers')));
const DIAGONALS = new Set(
  typedWords(text.all('typed-diagonal-start')).flatMap((start) =>
    typedWords(text.all('typed-diagonal-end')).map((end) => start + end),
  ),
);

/** An initial may be a filler too: `l` is the start of "l’est" in French, and east in Portuguese. */
const IS_FILLER = vocabulary((language) => [
  ...text(language, 'typed-fillers')
    .split(/\s+/)
    .map((word) => [word, true] as const),
  ...listedDirections(language).map(([word]) => [word, false] as const),
]);

/** What is left without the fillers. The second reading also drops an initial before a word, as in "para o norte". */
function gists(typed: string, language: Language): string[] {
  const all = plain(typed).match(/[\p{L}\p{N}]+|\p{S}/gu) ?? [];
  const words = all.filter((word) => !IS_FILLER(language).get(word));
  return [words, words.filter((word, index) => index === words.length - 1 || !FILLERS.has(word))].map((kept) =>
    kept.join(''),
  );
}

export function readMove(typed: string, language: Language = 'en'): Result<Move, Refusal> {
  const known = directionWords(language);
  const readings = gists(typed, language);
  const [direction] = [...readings, ...readings.map(plainCode)].flatMap((word) => known.get(word) ?? []);
  if (direction) return accept(go(direction));
  return refuse({ why: readings.some((word) => DIAGONALS.has(word)) ? 'diagonal' : 'no-such-direction' });
}

/** Whether what is typed so far could become this direction. */
export function couldMean(typed: string, direction: Direction, language: Language = 'en'): boolean {
  // A whole initial is not also the start of a foreign word: `o` is not "oben" to the French.
  const read = readMove(typed, language);
  if (read.ok && read.value.direction === direction) return true;
  const readings = gists(typed, language);
  const words = read.ok ? listedDirections(language) : [...directionWords(language)];
  return words.some(
    ([word, meaning]) => meaning === direction && readings.some((begun) => plain(word).startsWith(begun)),
  );
}
