import { type Language, shippedText } from '../../sdk/index.js';
import type { Direction } from './rules/types.js';

export const text = shippedText('blox');

/** The end of the ids that concern a direction. */
export const COMPASS: Readonly<Record<Direction, string>> = { N: 'north', S: 'south', E: 'east', W: 'west' };

export function toward(direction: Direction, language: Language): string {
  return text(language, `toward-${COMPASS[direction]}`);
}
