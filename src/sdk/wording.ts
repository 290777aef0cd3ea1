import { plainForms } from '../i18n/plain.js';
import { type Language, shippedText, type Translated } from '../i18n/text.js';
import { type Vocabulary, vocabulary } from '../i18n/vocabulary.js';

/** A slash command as it is typed, such as `/blox add card:S1 column:3`, in Markdown. */
export function typedCommand(name: string, options: Readonly<Record<string, string>> = {}): string {
  const parts = Object.entries(options).map(([option, value]) => ` ${option}:${value}`);
  return `\`/${name}${parts.join('')}\``;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The words of a message that lists what players may type, in every language, made `plain`. */
export function typedWords(lists: Translated): string[] {
  return Object.values(lists).flatMap((list) => list.split(/\s+/).flatMap(plainForms));
}

const text = shippedText('sdk');

const ARROWS = { north: ['↑', '⬆'], south: ['↓', '⬇'], east: ['→', '➡'], west: ['←', '⬅'] } as const;

type Direction = keyof typeof ARROWS;

/** One language's own words for the four directions, and the arrows. */
export function listedDirections(language: Language): (readonly [word: string, direction: Direction])[] {
  return (Object.keys(ARROWS) as Direction[]).flatMap((direction) =>
    [...text(language, `typed-${direction}`).split(/\s+/), ...ARROWS[direction]].map(
      (word) => [word, direction] as const,
    ),
  );
}

/** All that a player may type for a direction, once made `plain`. */
export const directionWords: Vocabulary<Direction> = vocabulary(listedDirections);
