import { accept, plain, type Result, refuse, SPELLINGS, typedWords } from '../../sdk/index.js';
import { go } from './rules/index.js';
import { DIRECTIONS, type Direction, type Move, type Refusal } from './rules/types.js';
import { text } from './text.js';

const FILLERS = new Set(typedWords(text.all('typed-fillers')));
const DIAGONALS = new Set(
  typedWords(text.all('typed-diagonal-start')).flatMap((start) =>
    typedWords(text.all('typed-diagonal-end')).map((end) => start + end),
  ),
);

function gist(typed: string): string {
  const words = plain(typed).match(/[\p{L}\p{N}]+|\p{S}/gu) ?? [];
  // "o" and "l" are articles as well as initials, and an article never comes last.
  const isInitial = (word: string, index: number): boolean =>
    index === words.length - 1 && DIRECTIONS.some((each) => SPELLINGS[each].includes(word));
  return words.filter((word, index) => !FILLERS.has(word) || isInitial(word, index)).join('');
}

export function readMove(typed: string): Result<Move, Refusal> {
  const word = gist(typed);
  const direction = DIRECTIONS.find((each) => SPELLINGS[each].includes(word));
  if (direction) return accept(go(direction));
  return refuse({ why: DIAGONALS.has(word) ? 'diagonal' : 'no-such-direction' });
}

/** Whether what is typed so far could become this direction. */
export function couldMean(typed: string, direction: Direction): boolean {
  const word = gist(typed);
  return SPELLINGS[direction].some((spelling) => spelling.startsWith(word));
}
