import { chancesOf } from './chances.js';
import { type Knowledge, untried } from './knowledge.js';

/** The squares most worth a shot. */
export function bestSquares(knowledge: Knowledge, effort: number): number[] {
  const { damaged, hidden } = chancesOf(knowledge, effort);
  const squares = untried(knowledge);
  const scores = squares.map((square) => hidden.reduce((sum, grid) => sum + (grid[square] ?? 0), damaged[square] ?? 0));
  const best = Math.max(...scores);
  return squares.filter((_, index) => (scores[index] ?? 0) >= best * (1 - 1e-9));
}
