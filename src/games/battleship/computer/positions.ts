import { FLEET, positionsOf, rowOf, SQUARES } from '../rules/fleet.js';
import type { Shot } from '../rules/types.js';

/** One place where a ship may lie. */
export interface Position {
  readonly id: number;
  readonly squares: readonly number[];
  readonly first: number;
  readonly last: number;
  readonly upright: boolean;
}

const POSITIONS: readonly Position[] = [...new Set(FLEET)].flatMap(positionsOf).map((squares, id) => {
  const first = Math.min(...squares);
  const last = Math.max(...squares);
  return { id, squares, first, last, upright: rowOf(first) !== rowOf(last) };
});

/** The positions that agree with every answer, each taken alone. */
export interface Fitting {
  /** By length: those that no shot has touched. */
  readonly untouched: readonly (readonly Position[])[];
  /** For each square that was hit, the positions through it. */
  readonly struck: ReadonlyMap<number, readonly { readonly position: Position; readonly sunk: boolean }[]>;
}

export function fittingPositions(shots: readonly Shot[]): Fitting {
  const turns = SQUARES.map(() => -1);
  const struck = new Map<number, { position: Position; sunk: boolean }[]>();
  for (const [turn, { at, answer }] of shots.entries()) {
    turns[at] = turn;
    if (answer !== 'miss') struck.set(at, []);
  }
  const untouched = Array.from({ length: Math.max(...FLEET) + 1 }, (): Position[] => []);
  for (const position of POSITIONS) {
    const { length } = position.squares;
    let fired = 0;
    let plainHits = 0;
    let latest = 0;
    for (const square of position.squares) {
      const turn = turns[square] ?? -1;
      if (turn < 0) continue;
      fired++;
      if (shots[turn]?.answer === 'hit') plainHits++;
      latest = Math.max(latest, turn);
    }
    if (fired === 0) {
      untouched[length]?.push(position);
      continue;
    }
    // A ship answers "sunk" to the last of its squares to be hit, and "hit" to all the others.
    const sunk = fired === length;
    const last = shots[latest];
    const agrees = sunk
      ? plainHits === length - 1 && last?.answer === 'sunk' && (last.length ?? length) === length
      : plainHits === fired;
    if (agrees) for (const square of position.squares) struck.get(square)?.push({ position, sunk });
  }
  return { untouched, struck };
}
