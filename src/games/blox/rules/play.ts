import { accept, ofSeat, type Random, type Result, refuse, type Seat, withSeat } from '../../../sdk/index.js';
import { isReserve, livePhase, pieceOf, QUIET_LIMIT } from './board.js';
import { without } from './cards.js';
import { judge, judgeTurn } from './judge.js';
import { pointsOf } from './legal.js';
import type { Board, Card, CardMove, LastMove, Move, MoveRefusal, PublicState, Square, State } from './types.js';
import { Action } from './types.js';

const NO_CARDS: readonly Card[] = [];

export function play(state: State, seat: Seat, move: Move, random: Random): Result<State, MoveRefusal> {
  if (move.action === Action.PAUSE && !state.over) return accept(state);
  const outOfTurn = judgeTurn(state, seat);
  if (outOfTurn) return refuse(outOfTurn);

  const { phase } = state;
  const hand = ofSeat(state.hands, seat);
  if (!('card' in move)) {
    return accept(endTurn(state, state.board, state.stocks, hand, { seat, move, points: 0, phase }, random));
  }
  const to = judge(state, hand, move);
  if (typeof to !== 'number') return refuse(to);

  const { board, stocks } = tableAfter(state, move, to);
  const last = { seat, move, to, points: pointsOf(move.action, phase), phase };
  return accept(endTurn(state, board, stocks, cardsOf(move), last, random));
}

/** The card that a move plays, then the one that it pays. */
export function cardsOf(move: CardMove): Card[] {
  return move.action === Action.DEMOLISH ? [move.card, move.pay] : [move.card];
}

/** What a legal move onto `to` does to the board and the stocks. */
export function tableAfter(state: PublicState, move: CardMove, to: Square): Pick<PublicState, 'board' | 'stocks'> {
  const { phase, turn: seat } = state;
  const points = pointsOf(move.action, phase);
  const stock = ofSeat(state.stocks, seat);
  let { blocks, reserve } = stock;
  let { board } = state;
  if (move.action === Action.BUILD) {
    board = put(board, to, String(phase + 1));
    blocks -= phase + 1;
    reserve++;
  } else {
    if (isReserve(move.from)) reserve--;
    else board = put(board, move.from, '.');
    board = put(board, to, pieceOf(seat));
    if (move.action === Action.DEMOLISH) blocks += phase;
  }
  const mine = { points: stock.points + points, blocks, reserve };
  let theirs = ofSeat(state.stocks, 1 - seat);
  if (move.action === Action.KNOCKOFF) theirs = { ...theirs, reserve: theirs.reserve + 1 };
  return { board, stocks: seat === 0 ? [mine, theirs] : [theirs, mine] };
}

/** Refills the hand, discards `used`, and passes the turn. */
function endTurn(
  state: State,
  board: Board,
  stocks: State['stocks'],
  used: readonly Card[],
  last: LastMove,
  random: Random,
): State {
  const { phases, hands } = state;
  const { action } = last.move;
  let { deck, spent, faceDown } = state;
  if (deck.length < used.length) {
    // The cards of this turn are not in the pile yet, so they cannot be drawn straight back.
    deck = deck.concat(random.shuffled(spent.concat(faceDown)));
    spent = NO_CARDS;
    faceDown = NO_CARDS;
  }
  const hand = without(ofSeat(hands, last.seat), used);
  for (let drawn = 0; drawn < used.length; drawn++) hand.push(deck[drawn] as Card);

  const quiet = action === Action.BUILD || action === Action.DEMOLISH ? 0 : state.quiet + 1;
  const phase = livePhase(board, state.phase, phases);
  return {
    board,
    phase: Math.min(phase, phases),
    phases,
    turn: 1 - last.seat,
    quiet,
    stocks,
    last,
    over: phase > phases || quiet >= QUIET_LIMIT,
    hands: withSeat(hands, last.seat, hand),
    deck: deck.slice(used.length),
    spent: action === Action.EXCHANGE ? spent : spent.concat(used),
    faceDown: action === Action.EXCHANGE ? faceDown.concat(used) : faceDown,
  };
}

function put(board: Board, at: Square, content: string): Board {
  return board.slice(0, at) + content + board.slice(at + 1);
}
