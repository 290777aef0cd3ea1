import type { Seat, Viewer } from '../game.js';

export const SIDE = 9;

export enum Action {
  EXCHANGE = 'exchange',
  BUILD = 'build',
  DEMOLISH = 'demolish',
  ADD = 'add',
  KNOCKOFF = 'knockoff',
  MOVE = 'move',
  PAUSE = 'pause',
}

export type Direction = 'N' | 'S' | 'E' | 'W';
export type Card = `${Direction}${1 | 2 | 3 | 4}`;

/** `row * 9 + column`, both from 0: a1 is 0 and i9 is 80. */
export type Square = number;

/** Where a piece sets out: a square, or for a piece in reserve minus its entry column (x7 is -7). */
export type Origin = number;

/** 81 characters, one a square: `.`, a tower's height `1`-`4`, or a piece `A` or `B`. */
export type Board = string;

export type Move =
  | { readonly action: Action.EXCHANGE }
  | { readonly action: Action.PAUSE }
  | { readonly action: Action.ADD | Action.MOVE | Action.KNOCKOFF; readonly from: Origin; readonly card: Card }
  | { readonly action: Action.DEMOLISH; readonly from: Origin; readonly card: Card; readonly pay: Card }
  | { readonly action: Action.BUILD; readonly at: Square; readonly card: Card };

/** What everyone knows of a player. */
export interface Stock {
  readonly points: number;
  readonly blocks: number;
  readonly reserve: number;
}

export interface LastMove {
  readonly seat: Seat;
  readonly move: Move;
  /** Where the piece landed or the tower rose; an exchange has none. */
  readonly to?: Square;
  readonly points: number;
  /** The phase in which it was played. */
  readonly phase: number;
}

/** What lies open on the table. */
export interface Table {
  readonly board: Board;
  /** From 1 to `phases`; it stays at the last one played when the game is over. */
  readonly phase: number;
  readonly phases: number;
  readonly turn: Seat;
  /** Turns in a row with no tower built or demolished. */
  readonly quiet: number;
  readonly stocks: readonly [Stock, Stock];
  readonly last?: LastMove;
  readonly over: boolean;
}

export interface View extends Table {
  readonly viewer: Viewer;
  /** The viewer's own cards; a spectator has none. */
  readonly hand?: readonly Card[];
  /** The cards played or paid face up since the last shuffle. */
  readonly spent: readonly Card[];
  readonly deckSize: number;
  readonly discardSize: number;
}

/** A diagram's content. `null` is a hand written `??`, to be dealt. */
export interface Position extends Omit<Table, 'last' | 'over'> {
  readonly hands: readonly [readonly Card[] | null, readonly Card[] | null];
}

export interface Options {
  readonly phases: number;
  readonly position?: Position;
}
