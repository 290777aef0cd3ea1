import type { Level } from '../../../sdk/contract.js';
import type { Random } from '../../../sdk/random.js';
import { untried } from '../battle.js';
import { columnOf, rowOf } from '../fleet.js';
import { bestSquares } from './hard.js';
import type { Knowledge } from './knowledge.js';
import { finishingSquares } from './lines.js';

/** Every ship covers both colours of a chessboard, so the colour of the first shot is enough to find them all. */
function ofOneColour(knowledge: Knowledge): number[] {
  const colour = (square: number): number => (rowOf(square) + columnOf(square)) % 2;
  const [first] = knowledge.shots;
  return untried(knowledge.shots).filter((square) => colour(square) === colour(first?.at ?? square));
}

/** Touching ships can make a hit pass for part of a wreck: what is left of its ship is then beside a hit. */
function besideHits(knowledge: Knowledge): number[] {
  return finishingSquares({
    shots: knowledge.shots.map(({ at, answer }) => ({ at, answer: answer === 'hit' ? 'hit' : 'miss' })),
  });
}

/** The square to fire at next, never one already tried. */
export function aim(level: Level, knowledge: Knowledge, random: Random, effort: number): number {
  if (level === 'hard') return random.pick(bestSquares(knowledge, effort));
  for (const plan of level === 'easy' ? [finishingSquares] : [finishingSquares, ofOneColour, besideHits]) {
    const squares = plan(knowledge);
    if (squares.length > 0) return random.pick(squares);
  }
  return random.pick(untried(knowledge.shots));
}
