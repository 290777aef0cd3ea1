import type { Seat } from '../../../sdk/index.js';
import { PIECES } from '../rules/board.js';
import { SIDE } from '../rules/types.js';
import { type CardSet, entering, LONGEST } from './card-sets.js';
import { cellOf, EMPTY, PIECE, STRIDES } from './cells.js';
import type { Engine } from './engine.js';

/** Fills `map` with the cards that lead from each cell onto a cell with this content. */
export function mapReach(engine: Engine, content: number, map: Uint16Array): void {
  const { cells } = engine;
  map.fill(0);
  for (let index = engine.count(content) - 1; index >= 0; index--) {
    const target = engine.cellWith(content, index);
    for (let direction = 0; direction < STRIDES.length; direction++) {
      const stride = STRIDES[direction] as number;
      let cell = target;
      for (let step = 0; step < LONGEST; step++) {
        cell -= stride;
        map[cell] = (map[cell] as number) | (1 << (direction * LONGEST + step));
        if (cells[cell] !== EMPTY) break;
      }
    }
  }
}

/** The cards that take any piece of this seat, even from the reserve, onto a target of the map. */
export function cardsReaching(engine: Engine, seat: Seat, map: Uint16Array): CardSet {
  const pieces = engine.count(PIECE + seat);
  let cards = 0;
  if (pieces < PIECES) {
    const first = cellOf(-1, seat);
    for (let cell = first; cell < first + SIDE; cell++) cards |= map[cell] as number;
    cards &= entering(seat);
  }
  for (let index = 0; index < pieces; index++) cards |= map[engine.cellWith(PIECE + seat, index)] as number;
  return cards;
}
