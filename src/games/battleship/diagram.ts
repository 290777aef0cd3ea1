import type { Seat } from '../../sdk/index.js';
import { shotsAt, visibleShips } from './rules/battle.js';
import { columnOf, rowOf, SIDE, SQUARES } from './rules/fleet.js';
import { ROWS } from './rules/notation.js';
import type { View } from './rules/types.js';

export const SIGNS = { water: '.', ship: '#', miss: 'o', hit: '*', sunk: 'X' } as const;

/** One player's waters in fixed-width text, as far as the viewer knows them. */
export function diagramOf(view: View, seat: Seat): string[] {
  const signs: string[] = SQUARES.map(() => SIGNS.water);
  for (const square of visibleShips(view, seat).flat()) signs[square] = SIGNS.ship;
  for (const { at, answer } of shotsAt(view, seat)) signs[at] = SIGNS[answer];
  const rows = [...ROWS].map((letter, row) => `${letter} ${signs.slice(row * SIDE, (row + 1) * SIDE).join(' ')}`);
  return ['  1 2 3 4 5 6 7 8 9 10', ...rows];
}

/** Such as `A1 3–5, C7`: short enough for a whole grid to fit in an alt text. */
export function listSquares(squares: readonly number[]): string {
  const rows = [...ROWS].flatMap((letter, row) => {
    const columns = new Set(squares.filter((square) => rowOf(square) === row).map((square) => columnOf(square) + 1));
    const starts = [...columns].filter((column) => !columns.has(column - 1)).sort((a, b) => a - b);
    const runs = starts.map((start) => {
      let end = start;
      while (columns.has(end + 1)) end++;
      return end > start ? `${start}–${end}` : `${start}`;
    });
    return runs.length > 0 ? [`${letter}${runs.join(' ')}`] : [];
  });
  return rows.join(', ');
}
