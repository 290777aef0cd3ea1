import type { Context } from './backend.js';
import { centreOf, fillBox } from './shapes.js';
import type { Box, Point } from './sprites.js';
import { drawText } from './text.js';
import { COLOURS } from './theme.js';

/** Squares in rows and columns, from its top left corner. */
export interface Grid extends Point {
  readonly rows: number;
  readonly columns: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

export function cellBox(grid: Grid, row: number, column: number): Box {
  const { cellWidth: width, cellHeight: height } = grid;
  return { x: grid.x + column * width, y: grid.y + row * height, width, height };
}

export function drawChequers(context: Context, grid: Grid): void {
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      fillBox(context, cellBox(grid, row, column), (row + column) % 2 === 0 ? COLOURS.paper : COLOURS.paperShade);
    }
  }
}

/** Rows are lettered from `a` on the left, and columns numbered from 1 on top. */
export function drawCoordinates(context: Context, grid: Grid): void {
  const style = { size: 26, colour: COLOURS.text, align: 'centre' } as const;
  for (let row = 0; row < grid.rows; row++) {
    drawText(context, String.fromCharCode(97 + row), grid.x - 13, centreOf(cellBox(grid, row, 0)).y - 2, style);
  }
  for (let column = 0; column < grid.columns; column++) {
    drawText(context, `${column + 1}`, centreOf(cellBox(grid, 0, column)).x, grid.y - 16, style);
  }
}
