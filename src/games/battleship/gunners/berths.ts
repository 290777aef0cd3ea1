import { berths, FLEET, rowOf, SQUARES } from '../fleet.js';
import type { Knowledge } from './knowledge.js';

/** One place where a ship may lie. */
export interface Berth {
  readonly id: number;
  readonly squares: readonly number[];
  readonly first: number;
  readonly last: number;
  readonly upright: boolean;
}

const BERTHS: readonly Berth[] = [...new Set(FLEET)].flatMap(berths).map((squares, id) => {
  const first = Math.min(...squares);
  const last = Math.max(...squares);
  return { id, squares, first, last, upright: rowOf(first) !== rowOf(last) };
});

/** The berths that agree with every answer, each taken alone. */
export interface Survey {
  /** By length: those that no shot has touched. */
  readonly untouched: readonly (readonly Berth[])[];
  /** For each square that was hit, the berths through it. */
  readonly struck: ReadonlyMap<number, readonly { readonly berth: Berth; readonly sunk: boolean }[]>;
}

export function survey({ shots }: Knowledge): Survey {
  const turns = SQUARES.map(() => -1);
  const struck = new Map<number, { berth: Berth; sunk: boolean }[]>();
  for (const [turn, { at, answer }] of shots.entries()) {
    turns[at] = turn;
    if (answer !== 'miss') struck.set(at, []);
  }
  const untouched = Array.from({ length: Math.max(...FLEET) + 1 }, (): Berth[] => []);
  for (const berth of BERTHS) {
    const { length } = berth.squares;
    let fired = 0;
    let plainHits = 0;
    let latest = 0;
    for (const square of berth.squares) {
      const turn = turns[square] ?? -1;
      if (turn < 0) continue;
      fired++;
      if (shots[turn]?.answer === 'hit') plainHits++;
      latest = Math.max(latest, turn);
    }
    if (fired === 0) {
      untouched[length]?.push(berth);
      continue;
    }
    // A ship answers "sunk" to the last of its squares to be hit, and "hit" to all the others.
    const sunk = fired === length;
    const last = shots[latest];
    const agrees = sunk
      ? plainHits === length - 1 && last?.answer === 'sunk' && (last.length ?? length) === length
      : plainHits === fired;
    if (agrees) for (const square of berth.squares) struck.get(square)?.push({ berth, sunk });
  }
  return { untouched, struck };
}
