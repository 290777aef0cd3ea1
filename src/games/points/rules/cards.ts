import { Action, type Attack, type Card, type Group, type Parry } from './types.js';

export const GOAL = 1000;
export const HAND_SIZE = 6;
export const GROUPS: readonly Group[] = [1, 2, 3];
export const KINDS: readonly Card[] = ['100', '50', 'A1', 'A2', 'A3', 'P1', 'P2', 'P3'];
export const COPIES: Readonly<Record<Card, number>> = { 100: 16, 50: 30, A1: 3, A2: 3, A3: 3, P1: 6, P2: 6, P3: 6 };
export const ALL_CARDS: readonly Card[] = KINDS.flatMap((card) => Array<Card>(COPIES[card]).fill(card));

export function attackOf(group: Group): Attack {
  return `A${group}`;
}

export function parryOf(group: Group): Parry {
  return `P${group}`;
}

/** What playing the card does, as opposed to discarding it. */
export function actionOf(card: Card): Action {
  if (card[0] === 'A') return Action.ATTACK;
  return card[0] === 'P' ? Action.PARRY : Action.SCORE;
}

export function groupOf(card: Card): Group | undefined {
  return actionOf(card) === Action.SCORE ? undefined : (Number(card[1]) as Group);
}

export function pointsOf(card: Card): number {
  return Number(card) || 0;
}

export function sorted(cards: readonly Card[]): Card[] {
  return KINDS.flatMap((kind) => cards.filter((card) => card === kind));
}
