import { type Language, type Seat, seatStyle, shippedText } from '../../sdk/index.js';
import { groupOf } from './rules/cards.js';
import type { Ending } from './rules/ending.js';
import type { Card } from './rules/types.js';

export const text = shippedText('points');

const GROUP_EMOJI = { 1: '🚦', 2: '🛞', 3: '⛽' } as const;

/** An attack and its parry share one. */
export function emojiOf(card: Card): string {
  const group = groupOf(card);
  return group ? GROUP_EMOJI[group] : '🚗';
}

export function cardName(card: Card, language: Language): string {
  return text(language, `card-${card.toLowerCase()}`);
}

/** Such as "A2 Flat tyre" or "50 points". */
export function labelOf(card: Card, language: Language): string {
  const name = cardName(card, language);
  return groupOf(card) ? `${card} ${name}` : name;
}

/** For a message. */
export function showCard(card: Card, language: Language): string {
  return `${emojiOf(card)} **${labelOf(card, language)}**`;
}

export function letterOf(seat: Seat): string {
  return seatStyle(seat).letter;
}

/** Such as "you lose 600–650" or, with three or more seats, "you finish 3rd". */
export function resultOf({ result, own, other, rank }: Ending, language: Language): string {
  if (rank === undefined) return text(language, `result-${result}`, { own, other });
  return text(language, `table-result-${result}`, { rank: text(language, 'rank', { rank }) });
}

/** The same as a sentence. */
export function endingSentence(ending: Ending, language: Language): string {
  if (ending.rank === undefined) return text(language, `ends-${ending.result}`, { ...ending });
  return text(language, 'table-ends', { result: resultOf(ending, language) });
}

/** Such as "50 points · you lose 600–650". */
export function withEnding(label: string, ending: Ending | undefined, language: Language): string {
  return ending ? `${label} · ${resultOf(ending, language)}` : label;
}
