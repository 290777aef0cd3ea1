import { makeOrigin } from './rules/board.js';
import { type Ending, endingOf, targetOf } from './rules/foresight.js';
import { legalMoves, pointsOf } from './rules/legal.js';
import type { CardMove, Square, View } from './rules/types.js';

/** A square that the player can reach or build on. Its moves differ only in their cards. */
export interface Target {
  readonly square: Square;
  /** What the picture writes on the square, and what its buttons start with. */
  readonly mark: string;
  readonly points: number;
  /** If its moves end the game. */
  readonly result: Ending['result'] | undefined;
  readonly moves: readonly CardMove[];
}

export function targetFor(view: View, move: CardMove): Target {
  const square = targetOf(view, move);
  const points = pointsOf(move.action, view.phase);
  const mark = points > 0 ? `${makeOrigin(square)} +${points}` : makeOrigin(square);
  return { square, mark, points, result: endingOf(view, move)?.result, moves: [move] };
}

/** Those that score come first, a losing one last among them, and the rest as the board is read. */
export function targetsOf(view: View): Target[] {
  const targets = new Map<Square, Target>();
  for (const move of legalMoves(view)) {
    if (!('card' in move)) continue;
    const target = targetFor(view, move);
    targets.set(target.square, { ...target, moves: [...(targets.get(target.square)?.moves ?? []), move] });
  }
  const rank = ({ points, result }: Target): number => (result === 'lose' && points > 0 ? 0.5 : points);
  return [...targets.values()].sort((one, other) => rank(other) - rank(one) || one.square - other.square);
}
