import { type Language, shippedText } from '../../sdk/index.js';
import type { Shot } from './rules/types.js';

export const text = shippedText('battleship');

/** The two ships of 3 share a name, so a name tells a length and no more. */
export function shipName(length: number, language: Language): string {
  return text(language, 'ship-name', { length });
}

export function shipList(lengths: readonly number[], language: Language): string {
  return lengths
    .map((length) => text(language, 'ship-with-length', { ship: shipName(length, language), length }))
    .join(', ');
}

export function answerText({ answer, length }: Shot, language: Language): string {
  if (length === undefined) return text(language, `answer-${answer}`);
  return text(language, 'answer-named', { ship: shipName(length, language) });
}
