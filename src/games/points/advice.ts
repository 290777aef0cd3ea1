import { type Language, typedCommand } from '../../sdk/index.js';
import { legalMoves, playableCards } from './rules/legal.js';
import type { View } from './rules/types.js';
import { text } from './text.js';

/** A hand has few enough kinds of card to list all that can be played, whatever was refused. */
export function advice(view: View, _refusal: unknown, language: Language): string | undefined {
  if (legalMoves(view).length === 0) return undefined;
  const commands = playableCards(view).map((card) => typedCommand('points play', { card }));
  return commands.length > 0 ? text(language, 'advice-play', { commands }) : text(language, 'advice-discard');
}
