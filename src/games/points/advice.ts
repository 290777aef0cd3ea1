import { anyOf, chapter, type Language, typedCommand } from '../../sdk/index.js';
import { legalMoves, playableCards } from './rules/legal.js';
import type { View } from './rules/types.js';

const TEXT = chapter(
  {
    play: (commands: string) => `You can use ${commands}, or else \`/points discard\`.`,
    discard: 'None of your cards can be played: use `/points discard`.',
  },
  {
    play: (commands) => `Tu peux utiliser ${commands}, ou bien \`/points discard\`.`,
    discard: 'Aucune de tes cartes n’est jouable : utilise `/points discard`.',
  },
);

/** A hand has few enough kinds of card to list all that can be played, whatever was refused. */
export function advice(view: View, _refusal: unknown, language: Language): string | undefined {
  if (legalMoves(view).length === 0) return undefined;
  const commands = playableCards(view).map((card) => typedCommand('points play', { card }));
  return commands.length > 0 ? TEXT[language].play(anyOf(commands, language)) : TEXT[language].discard;
}
