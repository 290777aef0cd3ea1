import { type Language, typedCommand } from '../../sdk/index.js';
import { actionOf } from './rules/cards.js';
import { legalMoves, openTargets, playableCards } from './rules/legal.js';
import { Action, type Card, type View } from './rules/types.js';
import { letterOf, text } from './text.js';

/** A hand has few enough kinds of card to list all that can be played, whatever was refused. */
export function advice(view: View, _refusal: unknown, language: Language): string | undefined {
  if (legalMoves(view).length === 0) return undefined;
  const targets = openTargets(view).map(letterOf);
  const needsTarget = (card: Card): boolean => actionOf(card) === Action.ATTACK && targets.length > 1;
  const cards = playableCards(view);
  if (cards.length === 0) return text(language, 'advice-discard');
  const [target = ''] = targets;
  const commands = cards.map((card) => typedCommand('points play', needsTarget(card) ? { card, target } : { card }));
  const play = text(language, 'advice-play', { commands });
  return cards.some(needsTarget)
    ? `${play} ${text(language, 'advice-targets', { targets: targets.toSorted() })}`
    : play;
}
