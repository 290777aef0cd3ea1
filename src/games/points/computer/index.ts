import type { Computer } from '../../../sdk/index.js';
import { actionOf, pointsOf } from '../rules/cards.js';
import { playsOf } from '../rules/legal.js';
import { turnOf } from '../rules/seats.js';
import { standingOf } from '../rules/standing.js';
import { Action, type Card, type Move, type PointsTypes, type View } from '../rules/types.js';
import { hard } from './hard.js';
import { reason } from './reason.js';

/** The first of these actions that is allowed, with the highest card, or else the one held longest. An attack goes to the leading rival who is not blocked. */
export function firstPlay(view: View, actions: readonly Action[]): Move | undefined {
  const cards = (view.hand ?? []).toSorted((a, b) => pointsOf(b) - pointsOf(a));
  return actions
    .flatMap((action) => cards.filter((card) => actionOf(card) === action))
    .flatMap((card) => playsOf(view, card))[0];
}

function anAttack(hand: readonly Card[]): Card | undefined {
  return hand.find((card) => actionOf(card) === Action.ATTACK);
}

export function usualDiscard({ hand = [] }: View): Move {
  const card =
    hand.find((each, index) => actionOf(each) === Action.PARRY && hand.includes(each, index + 1)) ??
    hand.find((each) => each === '50') ??
    anAttack(hand) ??
    hand[0];
  if (!card) throw new Error('A player to move always holds cards');
  return { action: Action.DISCARD, card };
}

export function racer(view: View): Move {
  const card = anAttack(view.hand ?? []);
  return (
    firstPlay(view, [Action.PARRY, Action.SCORE]) ?? (card ? { action: Action.DISCARD, card } : usualDiscard(view))
  );
}

export function spoiler(view: View): Move {
  const { block } = standingOf(view.played, turnOf(view));
  return firstPlay(view, block ? [Action.PARRY] : [Action.ATTACK, Action.SCORE]) ?? usualDiscard(view);
}

export const computer: Computer<PointsTypes> = {
  levels: ['racer', 'spoiler', 'hard'],
  choose(view, level) {
    if (level === 'hard') return hard(view);
    return level === 'racer' ? racer(view) : spoiler(view);
  },
  reason,
};
