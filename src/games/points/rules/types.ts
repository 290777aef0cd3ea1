import type { GameTypes, Seat, Viewer } from '../../../sdk/index.js';

export enum Action {
  SCORE = 'score',
  ATTACK = 'attack',
  PARRY = 'parry',
  DISCARD = 'discard',
}

export type Group = 1 | 2 | 3;
export type Attack = `A${Group}`;
export type Parry = `P${Group}`;
export type Card = '50' | '100' | Attack | Parry;

export interface Move {
  readonly action: Action;
  readonly card: Card;
}

export interface PastMove extends Move {
  readonly seat: Seat;
}

export interface State {
  /** Top card first. */
  readonly deck: readonly Card[];
  /** Oldest card first. The player to move has already drawn, and so holds one more. */
  readonly hands: readonly [readonly Card[], readonly Card[]];
  /** Every card that is face up, in order: both piles and the discards. Totals, blocks and the turn follow from it. */
  readonly played: readonly PastMove[];
  readonly over: boolean;
}

export interface View {
  readonly viewer: Viewer;
  readonly played: readonly PastMove[];
  readonly over: boolean;
  readonly deckSize: number;
  readonly hand?: readonly Card[];
}

export interface Standing {
  readonly total: number;
  readonly block: Group | undefined;
}

export type Refusal =
  | { readonly why: 'over' | 'not-your-turn' | 'unreadable' }
  | { readonly why: 'not-held'; readonly card: Card; readonly hand: readonly Card[] }
  | { readonly why: 'wrong-action' | 'nothing-to-parry'; readonly card: Card }
  | { readonly why: 'blocked' | 'already-blocked'; readonly block: Group }
  | { readonly why: 'wrong-parry'; readonly card: Card; readonly block: Group };

export type PointsTypes = GameTypes<Readonly<Record<string, never>>, State, Move, View, Refusal>;
