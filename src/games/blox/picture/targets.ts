import { squareAfter } from '../board.js';
import { legalMoves, pointsOf } from '../legal.js';
import { Action, type Card, type Square, type View } from '../types.js';

/** A square that the player can reach or build on, with the cards that do it. */
export interface Target {
  readonly square: Square;
  readonly cards: readonly Card[];
  readonly points: number;
}

export function targetsOf(view: View): Target[] {
  const targets = new Map<Square, Target>();
  for (const move of legalMoves(view)) {
    if (!('card' in move)) continue;
    const square = move.action === Action.BUILD ? move.at : squareAfter(move.from, view.turn, move.card);
    if (square === undefined) continue;
    const cards = [...new Set([...(targets.get(square)?.cards ?? []), move.card])];
    targets.set(square, { square, cards, points: pointsOf(move.action, view.phase) });
  }
  return [...targets.values()];
}
