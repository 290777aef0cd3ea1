import type { Scene } from '../../sdk/index.js';
import { SIDE } from './rules/fleet.js';
import { makeSquare } from './rules/notation.js';

/** A part of the grid that is as wide as a row of buttons, and short enough to leave a row for going back. */
export interface Area {
  /** Its corners, such as `A1-C5`. Also the name of its page. */
  readonly id: string;
  readonly top: number;
  readonly left: number;
  /** Its squares, row by row. */
  readonly rows: readonly (readonly number[])[];
  /** Where it lies in the grid: on its button as an emoji, and in the picture as an arrow. */
  readonly emoji: string;
  readonly towards: { readonly x: number; readonly y: number };
}

export const AREA_WIDTH = SIDE / 2;

const BANDS = [
  { top: 0, height: 3, emojis: ['↖️', '↗️'] },
  { top: 3, height: 4, emojis: ['⬅️', '➡️'] },
  { top: 7, height: 3, emojis: ['↙️', '↘️'] },
];

/** In pairs, as they lie on the grid. */
export const AREAS: readonly (readonly Area[])[] = BANDS.map(({ top, height, emojis }, band) =>
  emojis.map((emoji, side) => {
    const left = side * AREA_WIDTH;
    const at = (row: number, column: number): number => (top + row) * SIDE + left + column;
    return {
      id: `${makeSquare(at(0, 0))}-${makeSquare(at(height - 1, AREA_WIDTH - 1))}`,
      top,
      left,
      rows: Array.from({ length: height }, (_, row) =>
        Array.from({ length: AREA_WIDTH }, (_, column) => at(row, column)),
      ),
      emoji,
      towards: { x: 2 * side - 1, y: band - 1 },
    };
  }),
);

export function openArea({ page }: Scene): Area | undefined {
  return AREAS.flat().find(({ id }) => id === page);
}

export function areaName({ id }: Area): string {
  return id.replace('-', ' – ');
}
