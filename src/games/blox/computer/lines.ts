import type { Seat } from '../../../sdk/index.js';
import { PIECES } from '../rules/board.js';
import { SIDE } from '../rules/types.js';
import { type CardSet, LONGEST } from './card-sets.js';
import { CELLS, cellOf, EMPTY, PIECE, STRIDES, WALL } from './cells.js';
import type { Engine } from './engine.js';

/** What one seat's pieces could land on, whatever cards it holds. */
export class Lines {
  /** By cell: the cards that would land there, for the cells that hold something. */
  readonly onto = new Uint16Array(CELLS);
  /** By content: the cards that would land on it from the board, and from the reserve. */
  readonly fromBoard = new Uint16Array(WALL + 1);
  readonly fromReserve = new Uint16Array(WALL + 1);
  /** By content: how many of the seat's entry columns lead to it. */
  readonly columns = new Uint8Array(WALL + 1);

  trace(engine: Engine, seat: Seat): void {
    const { onto, fromBoard, fromReserve, columns } = this;
    const { cells } = engine;
    onto.fill(0);
    for (let content = 0; content <= WALL; content++) fromBoard[content] = fromReserve[content] = columns[content] = 0;
    const pieces = engine.count(PIECE + seat);
    for (let index = 0; index < pieces; index++) {
      const from = engine.cellWith(PIECE + seat, index);
      for (let direction = 0; direction < STRIDES.length; direction++) this.#follow(cells, from, direction, fromBoard);
    }
    if (pieces === PIECES) return;
    const first = cellOf(-1, seat);
    for (let from = first; from < first + SIDE; from++) {
      const content = this.#follow(cells, from, 1 - seat, fromReserve);
      columns[content] = (columns[content] as number) + 1;
    }
  }

  cardsOnto(content: number): CardSet {
    return (this.fromBoard[content] as number) | (this.fromReserve[content] as number);
  }

  /** Notes the first thing in this direction, and returns it. */
  #follow(cells: Uint8Array, from: number, direction: number, byContent: Uint16Array): number {
    const stride = STRIDES[direction] as number;
    for (let step = 0, cell = from + stride; step < LONGEST; step++, cell += stride) {
      const content = cells[cell] as number;
      if (content === EMPTY) continue;
      const card = 1 << (direction * LONGEST + step);
      this.onto[cell] = (this.onto[cell] as number) | card;
      byContent[content] = (byContent[content] as number) | card;
      return content;
    }
    return EMPTY;
  }
}
