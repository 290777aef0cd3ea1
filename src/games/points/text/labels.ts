import type { Language } from '../../../i18n/catalogue.js';
import { groupOf } from '../cards.js';
import type { Card } from '../types.js';
import { cardNames } from './cards.js';

const GROUP_EMOJI = { 1: '🚦', 2: '🛞', 3: '⛽' } as const;

/** An attack and its parry share one. */
export function emojiOf(card: Card): string {
  const group = groupOf(card);
  return group ? GROUP_EMOJI[group] : '🚗';
}

/** Such as "A2 Flat tyre" or "50 points". */
export function labelOf(card: Card, language: Language): string {
  const name = cardNames[language][card];
  return groupOf(card) ? `${card} ${name}` : name;
}

/** For a message. */
export function showCard(card: Card, language: Language): string {
  return `${emojiOf(card)} **${labelOf(card, language)}**`;
}
