import { type Outcome, ofSeat, type Random, type Rules, ranksOf, type Viewer } from '../../../sdk/index.js';
import { livePhase, PIECES } from './board.js';
import { ALL_CARDS, HAND_SIZE, without } from './cards.js';
import { legalMoves } from './legal.js';
import { makeMove, parseMove } from './notation.js';
import { play } from './play.js';
import { Action, type BloxTypes, type Options, type Position, type State, type Stock, type View } from './types.js';

const FIRST_STOCK: Stock = { points: 0, blocks: 0, reserve: PIECES };
const START: Omit<Position, 'phases'> = {
  board: [
    '3.1...1.3',
    '...1.....',
    '..1.2..2.',
    '1....1..1',
    '..2.4.2..',
    '.1......1',
    '....2.1..',
    '..2..1...',
    '3..1....3',
  ].join(''),
  phase: 1,
  turn: 0,
  quiet: 0,
  stocks: [FIRST_STOCK, FIRST_STOCK],
  hands: [null, null],
};

function setup({ phases, position }: Options, random: Random): State {
  const { board, phase, turn, quiet, stocks, hands } = position ?? START;
  const [a, b] = hands;
  const deck = random.shuffled(without(ALL_CARDS, [...(a ?? []), ...(b ?? [])]));
  return {
    board,
    phase: livePhase(board, phase, phases),
    phases,
    turn,
    quiet,
    stocks,
    over: false,
    hands: [a ?? deck.splice(0, HAND_SIZE), b ?? deck.splice(0, HAND_SIZE)],
    deck,
    spent: [],
    faceDown: [],
  };
}

function rematchOptions({ phases, position }: Options): Options {
  return position ? { phases, position: { ...position, hands: [null, null] } } : { phases };
}

/** Exchanged cards go in too, or the last few of a deck would come straight back. No view changes. */
function restore(earlier: State, random: Random): State {
  const unseen = random.shuffled([...earlier.deck, ...earlier.faceDown]);
  return { ...earlier, deck: unseen.splice(0, earlier.deck.length), faceDown: unseen };
}

function view(state: State, viewer: Viewer): View {
  const seen: { -readonly [Key in keyof View]: View[Key] } = {
    board: state.board,
    phase: state.phase,
    phases: state.phases,
    turn: state.turn,
    quiet: state.quiet,
    stocks: state.stocks,
    over: state.over,
    viewer,
    spent: state.spent,
    deckSize: state.deck.length,
    discardSize: state.spent.length + state.faceDown.length,
  };
  if (state.last) seen.last = state.last;
  if (viewer === 0 || viewer === 1) seen.hand = ofSeat(state.hands, viewer);
  return seen;
}

function outcome({ over, stocks }: State): Outcome | undefined {
  return over ? { ranks: ranksOf([stocks[0].points, stocks[1].points]) } : undefined;
}

export const rules: Rules<BloxTypes> = {
  version: 1,
  seats: 2,
  setup,
  rematchOptions,
  waitingOn: (state) => (state.over ? [] : [state.turn]),
  legalMoves,
  play,
  takeback: { restore },
  view,
  outcome,
  delivery: (move) => (move.action === Action.PAUSE ? 'pause' : 'post'),
  makeMove,
  parseMove,
};
