import type { Context } from './backend.js';
import type { Box, Point } from './geometry.js';
import { centreOf, fillBox } from './shapes.js';
import { drawText } from './text.js';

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

export function drawChequers(context: Context, grid: Grid, light: string, dark: string): void {
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      fillBox(context, cellBox(grid, row, column), (row + column) % 2 === 0 ? light : dark);
    }
  }
}

/** One letter a row, `gap` to the left of the grid. */
export function drawRowLetters(context: Context, grid: Grid, letters: string, size: number, gap: number): void {
  for (const [row, letter] of [...letters].entries()) {
    drawText(context, letter, grid.x - gap, centreOf(cellBox(grid, row, 0)).y, { size, align: 'centre' });
  }
}

/** From 1, above the grid. */
export function drawColumnNumbers(context: Context, grid: Grid, size: number, gap = size * 0.7): void {
  for (let column = 0; column < grid.columns; column++) {
    drawText(context, `${column + 1}`, centreOf(cellBox(grid, 0, column)).x, grid.y - gap, { size, align: 'centre' });
  }
}
