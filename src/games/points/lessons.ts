import type { Lesson } from '../../sdk/index.js';
import { ALL_CARDS, actionOf, HAND_SIZE } from './rules/cards.js';
import { Action, type Card, type PastMove, type PointsTypes, type State } from './rules/types.js';
import { text } from './text.js';

/** `history` is whole rounds, the learner first: `A1` plays that card, and `-A1` discards it. */
function position(history: string, hand: readonly Card[]): State {
  const played = history.split(' ').map((word, index): PastMove => {
    const card = word.replace('-', '') as Card;
    return { seat: index % 2, action: word === card ? actionOf(card) : Action.DISCARD, card };
  });
  const rest = [...ALL_CARDS];
  for (const card of [...hand, ...played.map((move) => move.card)]) rest.splice(rest.indexOf(card), 1);
  return { hands: [hand, rest.slice(0, HAND_SIZE)], deck: rest.slice(HAND_SIZE), played, over: false };
}

function lesson(id: string, state: State, answers: readonly string[]): Lesson<PointsTypes> {
  return {
    state,
    answers,
    task: text.all(`lesson-${id}-task`),
    done: text.all(`lesson-${id}-done`),
    retry: text.all(`lesson-${id}-retry`),
  };
}

const OPENING = '50 100 50 50';
const FLAT_TYRE = `${OPENING} 100 100 100 A2`;
const RED_LIGHT = `${FLAT_TYRE} P2 A3 P3 A3 P3 50 A3 P3 50 A1`;
const LAST_STRETCH = `${OPENING} ${'100 100 '.repeat(5)}${'50 50 '.repeat(4)}50 50`;

export const lessons: readonly Lesson<PointsTypes>[] = [
  lesson('score', position(OPENING, ['50', '50', 'P1', 'P2', 'P3', '50', '100']), ['score 100']),
  lesson('parry', position(FLAT_TYRE, ['100', '50', '50', 'P1', 'P3', '50', 'P2']), ['parry P2']),
  lesson('discard', position(RED_LIGHT, ['100', '100', '50', '50', 'P2', 'P3', '50']), ['discard P3']),
  lesson('attack', position(LAST_STRETCH, ['50', '50', 'P1', 'P2', 'P3', '50', 'A1']), ['attack A1']),
  lesson('win', position(`${LAST_STRETCH} A1 -50 50 P1`, ['50', '50', 'A2', 'P2', 'P3', '50', '100']), ['score 100']),
];
