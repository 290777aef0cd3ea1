import type { Random } from '../../../sdk/index.js';

export const SIDE = 10;
export const FLEET: readonly number[] = [5, 4, 3, 3, 2];

/** Its squares in rising order, each as `row * SIDE + column`. */
export type Ship = readonly number[];

export const SQUARES: readonly number[] = Array.from({ length: SIDE * SIDE }, (_, square) => square);

export const rowOf = (square: number): number => Math.floor(square / SIDE);
export const columnOf = (square: number): number => square % SIDE;

/** The squares from one end to the other, if the two share a row or a column. */
export function shipBetween(from: number, to: number): Ship | undefined {
  const across = rowOf(from) === rowOf(to);
  if (!across && columnOf(from) !== columnOf(to)) return undefined;
  const step = across ? 1 : SIDE;
  return Array.from({ length: Math.abs(to - from) / step + 1 }, (_, index) => Math.min(from, to) + index * step);
}

const POSITIONS = new Map<number, readonly Ship[]>(
  FLEET.map((length) => [
    length,
    SQUARES.flatMap((start) => [
      ...(columnOf(start) + length <= SIDE ? [Array.from({ length }, (_, index) => start + index)] : []),
      ...(rowOf(start) + length <= SIDE ? [Array.from({ length }, (_, index) => start + index * SIDE)] : []),
    ]),
  ]),
);

/** Everywhere that a ship of this length can lie on an empty grid. */
export const positionsOf = (length: number): readonly Ship[] => POSITIONS.get(length) ?? [];

/** The lengths still to place, longest first. */
export function missingLengths(placed: readonly Ship[]): number[] {
  const missing = [...FLEET];
  for (const ship of placed) missing.splice(missing.indexOf(ship.length), 1);
  return missing;
}

/** Uniform over the legal fleets that start with `placed`: retrying only the ship that overlaps would not be. */
export function randomFleet(random: Random, placed: readonly Ship[] = []): number[][] {
  const missing = missingLengths(placed);
  for (;;) {
    const fleet = [...placed, ...missing.map((length) => random.pick(positionsOf(length)))];
    const squares = fleet.flat();
    if (new Set(squares).size === squares.length) return fleet.map((ship) => [...ship]);
  }
}
