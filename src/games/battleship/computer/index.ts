import { type Computer, type Level, ofSeat, type Random } from '../../../sdk/index.js';
import { turnOf, untried } from '../rules/battle.js';
import { columnOf, rowOf } from '../rules/fleet.js';
import { isFull } from '../rules/placing.js';
import { Action, type BattleshipTypes, type Shot } from '../rules/types.js';
import { bestSquares } from './hard.js';
import { finishingSquares } from './lines.js';
import { reason } from './reason.js';

/** Every ship covers both colours of a chessboard, so the colour of the first shot is enough to find them all. */
function ofOneColour(shots: readonly Shot[]): number[] {
  const colour = (square: number): number => (rowOf(square) + columnOf(square)) % 2;
  const [first] = shots;
  return untried(shots).filter((square) => colour(square) === colour(first?.at ?? square));
}

/** Touching ships can make a hit pass for part of a sunk ship: what is left of its ship is then beside a hit. */
function besideHits(shots: readonly Shot[]): number[] {
  return finishingSquares(shots.map(({ at, answer }) => ({ at, answer: answer === 'hit' ? 'hit' : 'miss' })));
}

/** The square to fire at next, from its own shots and their answers alone. */
export function aim(level: Level, shots: readonly Shot[], random: Random, effort: number): number {
  if (level === 'hard') return random.pick(bestSquares(shots, effort));
  for (const plan of level === 'easy' ? [finishingSquares] : [finishingSquares, ofOneColour, besideHits]) {
    const squares = plan(shots);
    if (squares.length > 0) return random.pick(squares);
  }
  return random.pick(untried(shots));
}

export const computer: Computer<BattleshipTypes> = {
  levels: ['easy', 'normal', 'hard'],
  choose(view, level, random, effort) {
    if (view.placing) return { action: view.own && isFull(view.own) ? Action.READY : Action.RANDOM };
    return { action: Action.FIRE, at: aim(level, ofSeat(view.shots, turnOf(view)), random, effort) };
  },
  reason,
};
