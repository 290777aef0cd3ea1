import { untried } from '../rules/battle.js';
import { columnOf, rowOf, SQUARES } from '../rules/fleet.js';
import type { Shot } from '../rules/types.js';
import { chancesOf } from './chances.js';
import { NEIGHBOURS } from './lines.js';

// Tuned by simulation. The optimum is broad, so round values do as well as any.
/** A damaged ship will be finished anyway, so a shot at it counts for less than a shot that may find a new one. */
const DAMAGED_WORTH = 0.18;
const PAIR_LATTICE_BONUS = 0.35;
const TRIPLE_LATTICE_BONUS = 0.2;
/** A miss among other good squares spoils them. */
const CROWDING_PENALTY = 0.3;

type Grid = ArrayLike<number> & Iterable<number>;

/** Of the sets of diagonals that no ship of this length can avoid, the squares on those quickest to finish. */
function shortestLattices(length: number, chances: Grid): Set<number> {
  const possible = SQUARES.filter((square) => (chances[square] ?? 0) > 1e-7);
  const lattices = [1, length - 1].flatMap((slope) =>
    Array.from({ length }, (_, offset) =>
      possible.filter((square) => (rowOf(square) + slope * columnOf(square)) % length === offset),
    ),
  );
  const fewest = Math.min(...lattices.map((squares) => squares.length));
  return new Set(lattices.filter((squares) => squares.length === fewest).flat());
}

/** The chance that a ship of this length is still hidden, roughly. */
function stillHidden(length: number, chances: Grid): number {
  let squares = 0;
  for (const chance of chances) squares += chance;
  return Math.min(1, squares / length);
}

/** The squares most worth a shot. Always taking the likeliest hit would leave gaps that are slow to search. */
export function bestSquares(shots: readonly Shot[], effort: number): number[] {
  const { damaged, hidden } = chancesOf(shots, effort);
  // Short ships are the slowest to find, so they weigh most.
  const finds = SQUARES.map((square) =>
    hidden.reduce((sum, grid, length) => (length > 0 ? sum + (grid[square] ?? 0) / length : sum), 0),
  );
  const richest = Math.max(...finds) || 1;
  const [, , pairs = [], triples = []] = hidden;
  const pairHidden = stillHidden(2, pairs);
  const lattices = [
    { squares: shortestLattices(2, pairs), bonus: PAIR_LATTICE_BONUS * pairHidden },
    { squares: shortestLattices(3, triples), bonus: TRIPLE_LATTICE_BONUS * (1 - pairHidden) * stillHidden(3, triples) },
  ];

  function worth(square: number): number {
    const bonus = lattices.reduce((sum, { squares, bonus }) => (squares.has(square) ? sum + bonus : sum), 1);
    // The edge counts as a rich neighbour, or it would draw fire for having few.
    const room = (NEIGHBOURS[square] ?? []).reduce((sum, other) => sum + 1 - (finds[other] ?? 0) / richest, 0);
    const crowding = CROWDING_PENALTY * (1 - room / 4);
    return (finds[square] ?? 0) * bonus * (1 - crowding) + DAMAGED_WORTH * (damaged[square] ?? 0);
  }

  const squares = untried(shots);
  const scores = squares.map(worth);
  const best = Math.max(...scores);
  return squares.filter((_, index) => (scores[index] ?? 0) >= best * (1 - 1e-9));
}
