import type { Seat } from '../../../sdk/index.js';
import { FULL_STOCK, heightAt, PIECES, pieceOf, QUIET_LIMIT } from '../rules/board.js';
import { CARD_KINDS } from '../rules/cards.js';
import { SIDE, type View } from '../rules/types.js';
import { type CardSet, cardIndex, entering, lowestCard, numbered } from './card-sets.js';
import { CELLS, cellOf, EMPTY, PIECE, STRIDES, WALL } from './cells.js';
import type { Code } from './codes.js';
import {
  BUILD,
  cardIn,
  DEMOLISH,
  EXCHANGE,
  encode,
  fromIn,
  KNOCKOFF,
  kindIn,
  pack,
  payIn,
  TRAVEL,
  toIn,
  UNKNOWN,
} from './codes.js';

const KINDS = CARD_KINDS.length;
const CONTENTS = PIECE + 2;
const LIST_SIZE = SIDE * SIDE;
const COUNTS_AT = CELLS;
const HANDS_AT = COUNTS_AT + CONTENTS;
const LISTS_AT = HANDS_AT + 2 * KINDS;
/** More than any position allows. */
export const MAX_MOVES = 256;

/** The rules again, on one array that is changed in place and copied to take moves back. Drawing is the caller's job. */
export class Engine {
  /** The cells; how many hold each content; the copies of each card in each hand; the cells that hold each content. */
  readonly cells = new Uint8Array(LISTS_AT + CONTENTS * LIST_SIZE);
  /** By seat: points, blocks, the kinds of card held, and the number of cards held. */
  readonly #tallies = new Int32Array(8);
  turn: Seat = 0;
  phase = 1;
  phases = 1;
  quiet = 0;
  over = false;
  /** The last move, and the one before it. */
  last: Code = UNKNOWN;
  earlier: Code = UNKNOWN;

  /** The opponent's hand is left empty. */
  static of(view: View): Engine {
    const engine = new Engine();
    engine.cells.fill(WALL, 0, CELLS);
    for (const [square, content] of [...view.board].entries()) {
      const seat = [0, 1].findIndex((seat) => pieceOf(seat) === content);
      if (content === '.') engine.cells[cellOf(square)] = EMPTY;
      else engine.#put(cellOf(square), seat < 0 ? heightAt(view.board, square) : PIECE + seat);
    }
    for (const [seat, { points, blocks }] of view.stocks.entries()) engine.#score(seat, points, blocks);
    if (view.viewer !== 'spectator') for (const card of view.hand ?? []) engine.draw(view.viewer, cardIndex(card));
    engine.#copyProgress(view);
    if (view.last) engine.last = encode(view.last.move, view.last.seat);
    return engine;
  }

  copy(other: Engine): void {
    this.cells.set(other.cells);
    this.#tallies.set(other.#tallies);
    this.#copyProgress(other);
    this.last = other.last;
    this.earlier = other.earlier;
  }

  points(seat: Seat): number {
    return this.#tallies[seat] as number;
  }

  blocks(seat: Seat): number {
    return this.#tallies[2 + seat] as number;
  }

  held(seat: Seat): CardSet {
    return this.#tallies[4 + seat] as number;
  }

  handSize(seat: Seat): number {
    return this.#tallies[6 + seat] as number;
  }

  copies(seat: Seat, card: number): number {
    return this.cells[HANDS_AT + seat * KINDS + card] as number;
  }

  /** How many cells hold this content. */
  count(content: number): number {
    return this.cells[COUNTS_AT + content] as number;
  }

  cellWith(content: number, index: number): number {
    return this.cells[LISTS_AT + content * LIST_SIZE + index] as number;
  }

  draw(seat: Seat, card: number): void {
    this.#changeHand(seat, card, 1);
  }

  /** Writes every legal move into `moves`, and returns how many there are. */
  generate(moves: Int32Array): number {
    const { turn, phase } = this;
    const held = this.held(turn);
    const pieces = this.count(PIECE + turn);
    const builders = this.blocks(turn) > phase ? held & numbered(phase + 1) : 0;
    let size = 0;
    moves[size++] = EXCHANGE;
    for (let index = 0; index < pieces; index++) {
      const from = this.cellWith(PIECE + turn, index);
      size = this.#journeys(moves, size, from, held);
      for (let rest = builders; rest; rest &= rest - 1) moves[size++] = pack(BUILD, from, from, lowestCard(rest), 0);
    }
    const entries = pieces < PIECES ? held & entering(turn) : 0;
    if (entries) {
      for (let column = 1; column <= SIDE; column++) size = this.#journeys(moves, size, cellOf(-column, turn), entries);
    }
    return size;
  }

  play(code: Code): void {
    const { cells, turn, phase } = this;
    const kind = kindIn(code);
    const to = toIn(code);
    if (kind === EXCHANGE) {
      while (this.held(turn)) this.#changeHand(turn, lowestCard(this.held(turn)), -1);
    } else {
      this.#changeHand(turn, cardIn(code), -1);
      if (cells[fromIn(code)] !== WALL) this.#clear(fromIn(code));
      if (cells[to] !== EMPTY) this.#clear(to);
      this.#put(to, kind === BUILD ? phase + 1 : PIECE + turn);
      if (kind === KNOCKOFF) this.#score(turn, 1, 0);
      else if (kind === BUILD) this.#score(turn, phase + 1, -phase - 1);
      else if (kind === DEMOLISH) {
        this.#score(turn, phase, phase);
        this.#changeHand(turn, payIn(code), -1);
      }
    }
    this.quiet = kind >= DEMOLISH ? 0 : this.quiet + 1;
    while (this.phase < this.phases && this.count(this.phase) < 2) this.phase++;
    this.over = this.count(this.phase) < 2 || this.quiet >= QUIET_LIMIT;
    this.turn = 1 - turn;
    this.earlier = this.last;
    this.last = code;
  }

  #journeys(moves: Int32Array, start: number, from: number, cards: CardSet): number {
    const { cells, turn, phase } = this;
    let size = start;
    for (let rest = cards; rest; rest &= rest - 1) {
      const card = lowestCard(rest);
      const stride = STRIDES[card >> 2] as number;
      let to = from + stride;
      let steps = card & 3;
      for (; steps > 0 && cells[to] === EMPTY; steps--) to += stride;
      if (steps > 0) continue;
      const content = cells[to];
      if (content === EMPTY) moves[size++] = pack(TRAVEL, from, to, card, 0);
      else if (content === PIECE + 1 - turn) moves[size++] = pack(KNOCKOFF, from, to, card, 0);
      else if (content === phase && this.blocks(turn) < FULL_STOCK) {
        let pays = this.held(turn) & numbered(phase);
        if (this.copies(turn, card) === 1) pays &= ~(1 << card);
        for (; pays; pays &= pays - 1) moves[size++] = pack(DEMOLISH, from, to, card, lowestCard(pays));
      }
    }
    return size;
  }

  #put(cell: number, content: number): void {
    const count = this.count(content);
    this.cells[cell] = content;
    this.cells[LISTS_AT + content * LIST_SIZE + count] = cell;
    this.cells[COUNTS_AT + content] = count + 1;
  }

  #clear(cell: number): void {
    const content = this.cells[cell] as number;
    const last = this.count(content) - 1;
    let index = 0;
    while (this.cellWith(content, index) !== cell) index++;
    this.cells[LISTS_AT + content * LIST_SIZE + index] = this.cellWith(content, last);
    this.cells[COUNTS_AT + content] = last;
    this.cells[cell] = EMPTY;
  }

  #score(seat: Seat, points: number, blocks: number): void {
    this.#tallies[seat] = this.points(seat) + points;
    this.#tallies[2 + seat] = this.blocks(seat) + blocks;
  }

  #changeHand(seat: Seat, card: number, change: number): void {
    const copies = this.copies(seat, card) + change;
    this.cells[HANDS_AT + seat * KINDS + card] = copies;
    this.#tallies[4 + seat] = copies > 0 ? this.held(seat) | (1 << card) : this.held(seat) & ~(1 << card);
    this.#tallies[6 + seat] = this.handSize(seat) + change;
  }

  #copyProgress(source: Pick<View, 'turn' | 'phase' | 'phases' | 'quiet' | 'over'>): void {
    this.turn = source.turn;
    this.phase = source.phase;
    this.phases = source.phases;
    this.quiet = source.quiet;
    this.over = source.over;
  }
}
