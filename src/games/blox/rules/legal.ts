import { ofSeat } from '../../../sdk/index.js';
import { entryDirection, FULL_STOCK, pieceOf, squareAfter, squaresOf } from './board.js';
import { directionOf, kindsNumbered } from './cards.js';
import { actionOnto, firstObstacle } from './judge.js';
import { Action, type Card, type Move, type Origin, SIDE, type View } from './types.js';

const EXCHANGE: Move = { action: Action.EXCHANGE };

/** Builds, demolitions, knock-offs, then the moves that score nothing. */
export function legalMoves(view: View): Move[] {
  const { board, hand, phase, turn } = view;
  if (view.over || view.viewer !== turn || !hand) return [];
  const { blocks, reserve } = ofSeat(view.stocks, turn);
  const pieces = squaresOf(board, pieceOf(turn));
  const moves: Move[] = [];
  const knockoffs: Move[] = [];
  const pointless: Move[] = [];

  if (blocks > phase) {
    const cards = kindsNumbered(hand, phase + 1);
    for (const at of pieces) for (const card of cards) moves.push({ action: Action.BUILD, at, card });
  }

  const travel = (from: Origin, card: Card): void => {
    const to = squareAfter(from, turn, card);
    if (to === undefined || firstObstacle(board, to, card) !== undefined) return;
    const action = actionOnto(view, from, to);
    if (action === Action.DEMOLISH) {
      if (blocks < FULL_STOCK)
        for (const pay of kindsNumbered(hand, phase, card)) moves.push({ action, from, card, pay });
    } else if (action !== undefined) {
      (action === Action.KNOCKOFF ? knockoffs : pointless).push({ action, from, card });
    }
  };
  for (let index = 0; index < hand.length; index++) {
    const card = hand[index] as Card;
    if (hand.indexOf(card) < index) continue;
    for (const from of pieces) travel(from, card);
    if (reserve === 0 || directionOf(card) !== entryDirection(turn)) continue;
    for (let column = 1; column <= SIDE; column++) travel(-column, card);
  }

  for (const move of knockoffs) moves.push(move);
  for (const move of pointless) moves.push(move);
  moves.push(EXCHANGE);
  return moves;
}

export function pointsOf(action: Action, phase: number): number {
  if (action === Action.BUILD) return phase + 1;
  if (action === Action.DEMOLISH) return phase;
  return action === Action.KNOCKOFF ? 1 : 0;
}
