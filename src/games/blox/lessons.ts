import type { Lesson } from '../../sdk/index.js';
import { PIECES, squaresOf } from './rules/board.js';
import { ALL_CARDS, HAND_SIZE, without } from './rules/cards.js';
import { parseOrigin } from './rules/notation.js';
import { type BloxTypes, type Card, SIDE, type State } from './rules/types.js';
import { text } from './text.js';

interface Plan {
  readonly id: string;
  /** Squares and their contents, such as `c3=A d4=1`. */
  readonly put: string;
  readonly hand: readonly Card[];
  readonly points?: readonly [own: number, other: number];
  readonly blocks?: number;
  readonly answers: readonly string[];
}

// A hand has a south card only where the lesson needs one, since each brings up to nine more buttons.
const PLANS: readonly Plan[] = [
  {
    id: 'enter',
    put: 'a1=3 a2=2 a8=2 a9=3 d3=1 e6=1 g4=1',
    hand: ['S2', 'E3', 'N1', 'W2', 'N4'],
    answers: [3, 4, 5, 6, 7].map((column) => `add x${column} S2`),
  },
  {
    id: 'move',
    put: 'b3=A b2=2 d3=1 e6=1 g4=1',
    hand: ['E3', 'E1', 'N1', 'W2', 'N4'],
    answers: ['move b3 E3'],
  },
  {
    id: 'demolish',
    put: 'c3=A c6=1 c1=2 e8=1 g4=1 h7=1',
    hand: ['E3', 'N1', 'W2', 'N2', 'N4'],
    answers: ['demolish c3 E3 N1'],
  },
  {
    id: 'keep',
    put: 'd3=A d6=1 c6=1 g4=1 h7=1',
    hand: ['E3', 'N1', 'W1', 'W4', 'N4'],
    points: [1, 0],
    blocks: 1,
    answers: ['demolish d3 E3 W1'],
  },
  {
    id: 'build',
    put: 'd5=A b2=1 g4=1 h7=1',
    hand: ['W2', 'E3', 'N1', 'N4', 'N4'],
    points: [2, 1],
    blocks: 2,
    answers: ['build d5 W2'],
  },
  {
    id: 'knockoff',
    put: 'd3=A d7=B b2=1 g4=1 h7=1',
    hand: ['E4', 'E2', 'N1', 'W3', 'N4'],
    points: [4, 3],
    answers: ['knockoff d3 E4'],
  },
  {
    id: 'escape',
    put: 'd4=A d7=B b2=1 g4=1 h7=1',
    hand: ['E1', 'W1', 'N2', 'W4', 'N4'],
    points: [5, 4],
    answers: ['move d4 N2'],
  },
  {
    id: 'exchange',
    put: 'c3=A c6=1 g4=1 h7=1',
    hand: ['E3', 'N2', 'W3', 'W4', 'N4'],
    points: [5, 5],
    answers: ['exchange'],
  },
  {
    id: 'wait',
    put: 'c3=A c6=1 g4=1 b8=B',
    hand: ['E3', 'N1', 'E2', 'N4', 'N4'],
    points: [5, 7],
    blocks: 2,
    answers: ['build c3 E2'],
  },
  {
    id: 'win',
    put: 'c3=A c6=1 e8=2 g4=1 b8=B',
    hand: ['E3', 'N1', 'W2', 'N4', 'N4'],
    points: [7, 7],
    answers: ['demolish c3 E3 N1'],
  },
];

/** Every 21st card of the sorted deck: mixed to the eye, with no chance needed. */
const DECK = ALL_CARDS.map((_, index) => ALL_CARDS[(index * 21) % ALL_CARDS.length] as Card);

/** A game of one phase, as a first game is, with A to move. */
function stateOf({ put, hand, points = [0, 0], blocks = 0 }: Plan): State {
  const contents = new Map(put.split(' ').map((entry) => [parseOrigin(entry.slice(0, 2)), entry.charAt(3)]));
  const board = Array.from({ length: SIDE * SIDE }, (_, square) => contents.get(square) ?? '.').join('');
  const rest = without(DECK, hand);
  return {
    board,
    phase: 1,
    phases: 1,
    turn: 0,
    quiet: 0,
    over: false,
    stocks: [
      { points: points[0], blocks, reserve: PIECES - squaresOf(board, 'A').length },
      { points: points[1], blocks: 0, reserve: PIECES - squaresOf(board, 'B').length },
    ],
    hands: [hand, rest.slice(0, HAND_SIZE)],
    deck: rest.slice(HAND_SIZE),
    spent: [],
    faceDown: [],
  };
}

export const lessons: readonly Lesson<BloxTypes>[] = PLANS.map((plan) => ({
  state: stateOf(plan),
  task: text.all(`lesson-task-${plan.id}`),
  answers: plan.answers,
  done: text.all(`lesson-done-${plan.id}`),
  retry: text.all(`lesson-retry-${plan.id}`),
}));
