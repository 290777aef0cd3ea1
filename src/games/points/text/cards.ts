import { chapter, type Language } from '../../../sdk/index.js';
import { groupOf } from '../rules/cards.js';
import type { Card } from '../rules/types.js';

export const cardNames = chapter<Readonly<Record<Card, string>>>(
  {
    50: '50 points',
    100: '100 points',
    A1: 'Red light',
    P1: 'Green light',
    A2: 'Flat tyre',
    P2: 'Spare wheel',
    A3: 'Empty tank',
    P3: 'Fuel',
  },
  {
    50: '50 points',
    100: '100 points',
    A1: 'Feu rouge',
    P1: 'Feu vert',
    A2: 'Crevaison',
    P2: 'Roue de secours',
    A3: 'Panne sèche',
    P3: 'Essence',
  },
);

/** What else people call the cards, in either language. */
export const NICKNAMES: Readonly<Record<Card, readonly string[]>> = {
  50: ['fifty', 'cinquante'],
  100: ['hundred', 'one hundred', 'cent'],
  A1: ['red', 'rouge', 'stop'],
  P1: ['green', 'vert', 'go'],
  A2: ['flat', 'flat tire', 'puncture', 'pneu crevé'],
  P2: ['spare', 'spare tyre', 'spare tire', 'wheel', 'roue', 'secours'],
  A3: ['empty', 'out of fuel', 'out of gas', 'panne', 'panne d’essence'],
  P3: ['gas', 'petrol', 'carburant'],
};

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
