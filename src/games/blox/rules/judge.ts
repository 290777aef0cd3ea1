import { ofSeat, type Seat, type Viewer } from '../../../sdk/index.js';
import { entryDirection, FULL_STOCK, heightAt, isReserve, pieceOf, squareAfter, squaresOf } from './board.js';
import { directionOf, holdsTwo, kindsNumbered, numberOf } from './cards.js';
import type { Board, Card, Journey, Move, MoveRefusal, Origin, PaidMove, PublicState, Square } from './types.js';
import { Action, SIDE } from './types.js';

/** The square that a move acts on, or why it cannot be made. A bare number keeps legal moves free of allocation. */
export type SquareOrRefusal = Square | MoveRefusal;

export function judgeTurn(state: PublicState, viewer: Viewer): MoveRefusal | undefined {
  if (state.over) return { why: 'game-over' };
  return viewer === state.turn ? undefined : { why: 'not-your-turn' };
}

/** Judges a move of the player whose turn it is. */
export function judge(state: PublicState, hand: readonly Card[], move: Extract<Move, { card: Card }>): SquareOrRefusal {
  if (move.action === Action.BUILD) {
    return judgeSite(state, move.at) ?? judgePayment(hand, move, state.phase + 1) ?? move.at;
  }
  const to = judgeJourney(state, hand, move);
  if (typeof to !== 'number' || move.action !== Action.DEMOLISH) return to;
  const unpaid = judgePayment(hand, move, state.phase);
  if (unpaid) return unpaid;
  return move.pay === move.card && !holdsTwo(hand, move.pay) ? { why: 'card-used-twice', move } : to;
}

/** All that building needs but the card. */
export function judgeSite(state: PublicState, at: Square): MoveRefusal | undefined {
  const { blocks } = ofSeat(state.stocks, state.turn);
  const height = state.phase + 1;
  return judgePiece(state, at) ?? (blocks < height ? { why: 'too-few-blocks', blocks, height } : undefined);
}

/** All that a journey needs but the card paid for a demolition. */
export function judgeJourney(
  state: PublicState,
  hand: readonly Card[],
  { action, from, card }: Omit<Journey, 'pay'>,
): SquareOrRefusal {
  const { board, turn, phase } = state;
  const { reserve, blocks } = ofSeat(state.stocks, turn);
  if (isReserve(from) && reserve === 0) return { why: 'reserve-empty' };
  const missing = isReserve(from) ? undefined : judgePiece(state, from);
  if (missing) return missing;
  if (!hand.includes(card)) return { why: 'card-not-held', card };
  const direction = entryDirection(turn);
  if (isReserve(from) && directionOf(card) !== direction) return { why: 'wrong-entry', direction };

  const at = squareAfter(from, turn, card);
  if (at === undefined) return { why: 'off-board', from, card };
  const obstacle = firstObstacle(board, at, card);
  if (obstacle !== undefined) {
    return { why: heightAt(board, obstacle) > 0 ? 'tower-in-the-way' : 'piece-in-the-way', at: obstacle };
  }
  const fits = actionOnto(state, from, at);
  if (fits === undefined) {
    const height = heightAt(board, at);
    return height > 0 ? { why: 'wrong-height', at, height, phase } : { why: 'own-piece', at };
  }
  if (fits === Action.DEMOLISH && blocks >= FULL_STOCK) return { why: 'stock-full', blocks };
  if (fits === action) return at;
  const unpaid = fits === Action.DEMOLISH && kindsNumbered(hand, phase, card).length === 0;
  return unpaid ? { why: 'tower-unpaid', at, number: phase } : { why: 'wrong-action', at, from, fits };
}

/** The nearest thing that a piece would pass over on its way to `to`. */
export function firstObstacle(board: Board, to: Square, card: Card): Square | undefined {
  const stride = strideOf(card);
  for (let at = to - stride * (numberOf(card) - 1); at !== to; at += stride) {
    if (board[at] !== '.') return at;
  }
  return undefined;
}

/** The one action that lands on this square; none lands on the mover's own piece or on another phase's tower. */
export function actionOnto(
  { board, turn, phase }: PublicState,
  from: Origin,
  to: Square,
): Journey['action'] | undefined {
  const content = board[to];
  if (content === '.') return isReserve(from) ? Action.ADD : Action.MOVE;
  if (content === 'A' || content === 'B') return content === pieceOf(turn) ? undefined : Action.KNOCKOFF;
  return heightAt(board, to) === phase ? Action.DEMOLISH : undefined;
}

function strideOf(card: Card): number {
  const direction = directionOf(card);
  if (direction === 'N') return -SIDE;
  if (direction === 'S') return SIDE;
  return direction === 'E' ? 1 : -1;
}

function judgePiece({ board, turn }: { board: Board; turn: Seat }, at: Square): MoveRefusal | undefined {
  const piece = pieceOf(turn);
  return board[at] === piece ? undefined : { why: 'no-piece-there', at, pieces: squaresOf(board, piece) };
}

export function paymentOf(move: PaidMove): { readonly option: 'pay' | 'card'; readonly card: Card } {
  return move.action === Action.BUILD ? { option: 'card', card: move.card } : { option: 'pay', card: move.pay };
}

function judgePayment(hand: readonly Card[], move: PaidMove, number: number): MoveRefusal | undefined {
  const { card } = paymentOf(move);
  if (!hand.includes(card)) return { why: 'card-not-held', card };
  return numberOf(card) === number ? undefined : { why: 'wrong-number', move, number };
}
