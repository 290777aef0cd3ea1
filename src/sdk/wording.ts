import { plain } from '../i18n/plain.js';
import { shippedText, type Translated } from '../i18n/text.js';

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
  return Object.values(lists).flatMap((list) => plain(list).split(/\s+/));
}

const text = shippedText('sdk');

function spellingsOf(direction: string, arrows: readonly string[]): string[] {
  return [...new Set(typedWords(text.all(`typed-${direction}`))), ...arrows];
}

/** What a player may type for a direction, once made `plain`: the English initial first, and the emoji's arrow last. */
export const SPELLINGS: Readonly<Record<'north' | 'south' | 'east' | 'west', readonly string[]>> = {
  north: spellingsOf('north', ['↑', '⬆']),
  south: spellingsOf('south', ['↓', '⬇']),
  east: spellingsOf('east', ['→', '➡']),
  west: spellingsOf('west', ['←', '⬅']),
};
