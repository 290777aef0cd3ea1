import type { GameTypes, Seat, Viewer } from '../../../sdk/index.js';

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

/** What everyone can see. */
export interface PublicState {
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

export interface View extends PublicState {
  readonly viewer: Viewer;
  /** The viewer's own cards; a spectator has none. */
  readonly hand?: readonly Card[];
  /** The cards played or paid face up since the last shuffle. */
  readonly spent: readonly Card[];
  readonly deckSize: number;
  readonly discardSize: number;
}

/** A diagram's content. `null` is a hand written `??`, to be dealt. */
export interface Position extends Omit<PublicState, 'last' | 'over'> {
  readonly hands: readonly [readonly Card[] | null, readonly Card[] | null];
}

export interface Options {
  readonly phases: number;
  readonly position?: Position;
}

export interface State extends PublicState {
  readonly hands: readonly [readonly Card[], readonly Card[]];
  /** Drawn from the front. */
  readonly deck: readonly Card[];
  /** The discard pile is these two: cards played or paid, and cards exchanged. */
  readonly spent: readonly Card[];
  readonly faceDown: readonly Card[];
}

/** The actions that play a card. */
export type CardMove = Extract<Move, { readonly card: Card }>;

/** The actions in which a piece travels. */
export type Journey = Extract<Move, { readonly from: Origin }>;

/** The actions that cost a card of a given number. */
export type PaidMove = Extract<Move, { readonly action: Action.BUILD | Action.DEMOLISH }>;

export type TypedOption = 'card' | 'column' | 'from' | 'pay' | 'at';

export type MoveRefusal =
  | { readonly why: 'game-over' | 'not-your-turn' | 'reserve-empty' }
  | { readonly why: 'card-not-held'; readonly card: Card }
  | { readonly why: 'card-used-twice'; readonly move: PaidMove }
  | { readonly why: 'no-piece-there'; readonly at: Square; readonly pieces: readonly Square[] }
  | { readonly why: 'wrong-entry'; readonly direction: 'S' | 'N' }
  | { readonly why: 'off-board'; readonly from: Origin; readonly card: Card }
  | { readonly why: 'tower-in-the-way' | 'piece-in-the-way' | 'own-piece'; readonly at: Square }
  | { readonly why: 'wrong-height'; readonly at: Square; readonly height: number; readonly phase: number }
  | { readonly why: 'wrong-action'; readonly at: Square; readonly from: Origin; readonly fits: Journey['action'] }
  | { readonly why: 'tower-unpaid'; readonly at: Square; readonly number: number }
  | { readonly why: 'stock-full'; readonly blocks: number }
  | { readonly why: 'too-few-blocks'; readonly blocks: number; readonly height: number }
  | { readonly why: 'wrong-number'; readonly move: PaidMove; readonly number: number }
  | { readonly why: 'no-card-fits'; readonly option: 'pay' | 'card'; readonly number: number }
  | { readonly why: 'several-cards-fit'; readonly option: 'pay' | 'card'; readonly cards: readonly Card[] }
  | { readonly why: 'bad-option'; readonly option: TypedOption };

export type DiagramPart =
  | 'phase'
  | 'playerA'
  | 'playerB'
  | 'piecesA'
  | 'piecesB'
  | 'blocks'
  | 'hand'
  | 'north'
  | 'row'
  | 'south'
  | 'turn'
  | 'phases'
  | 'quiet';

/** Lines are counted from 1, as an editor does. */
export type SetupRefusal =
  | { readonly why: 'bad-phases' | 'no-diagram' | 'diagram-too-long' | 'already-over' }
  | { readonly why: 'bad-line' | 'diagram-cut-short'; readonly line: number; readonly expected: DiagramPart }
  | { readonly why: 'row-length'; readonly line: number; readonly squares: number }
  | { readonly why: 'repeated-line' | 'second-diagram'; readonly line: number }
  | { readonly why: 'piece-count'; readonly line: number; readonly seat: Seat; readonly pieces: number }
  | { readonly why: 'too-many-copies'; readonly line: number; readonly card: Card }
  | { readonly why: 'past-last-phase'; readonly phase: number; readonly phases: number };

export type Refusal = MoveRefusal | SetupRefusal;

export type BloxTypes = GameTypes<Options, State, Move, View, Refusal>;
