import type { Language } from '../i18n/catalogue.js';

/** A sentence for each reason to refuse a move. */
export type Reasons<Refusal extends { readonly why: string }> = {
  readonly [Why in Refusal['why']]: (refusal: Refusal & { readonly why: Why }) => string;
};

export function explain<Refusal extends { readonly why: string }>(
  refusal: Refusal,
  reasons: NoInfer<Reasons<Refusal>>,
): string {
  return reasons[refusal.why as Refusal['why']](refusal);
}

/** A slash command as it is typed, such as `/blox add card:S1 column:3`, in Markdown. */
export function typedCommand(name: string, options: Readonly<Record<string, string>> = {}): string {
  const parts = Object.entries(options).map(([option, value]) => ` ${option}:${value}`);
  return `\`/${name}${parts.join('')}\``;
}

/** "a, b or c". */
export function anyOf(items: readonly string[], language: Language): string {
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type: 'disjunction' }).format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * What a player may type for a direction, once made `plain`: the English initial first, and the emoji's arrow last.
 * Up, down and the rest have no initials: `d` would be "down" to some and "droite" to others.
 */
export const SPELLINGS: Readonly<Record<'north' | 'south' | 'east' | 'west', readonly string[]>> = {
  north: ['n', 'north', 'nord', 'up', 'haut', '↑', '⬆'],
  south: ['s', 'south', 'sud', 'down', 'bas', '↓', '⬇'],
  east: ['e', 'east', 'est', 'right', 'droite', '→', '➡'],
  west: ['w', 'o', 'west', 'ouest', 'left', 'gauche', '←', '⬅'],
};
