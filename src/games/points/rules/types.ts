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
  /** Whom an attack blocks, with three or more seats. A game for two never names one. */
  readonly target?: Seat;
}

export interface PastMove extends Move {
  readonly seat: Seat;
}

/** What everybody knows. A game for two stores neither `seats` nor `left`. */
export interface Race {
  /** Every card that is face up, in order: the piles and the discards. Totals, blocks and the turn follow from it. */
  readonly played: readonly PastMove[];
  readonly over: boolean;
  readonly seats?: number;
  /** In the order of leaving. */
  readonly left?: readonly Departure[];
}

export interface Departure {
  readonly seat: Seat;
  /** How many cards had been played by then. */
  readonly after: number;
}

export interface State extends Race {
  /** Top card first. */
  readonly deck: readonly Card[];
  /** Oldest card first. The player to move has already drawn, and so holds one more. A seat that has left keeps its cards here, unseen. */
  readonly hands: readonly (readonly Card[])[];
}

export interface View extends Race {
  readonly viewer: Viewer;
  readonly deckSize: number;
  readonly hand?: readonly Card[];
}

export interface Standing {
  readonly total: number;
  readonly block: Group | undefined;
}

export type Refusal =
  | { readonly why: 'over' | 'not-your-turn' | 'unreadable' }
  | { readonly why: 'all-blocked' | 'needs-target' | 'unknown-target' | 'own-target' | 'target-left' }
  | { readonly why: 'takes-no-target'; readonly card: Card }
  | { readonly why: 'not-held'; readonly card: Card; readonly hand: readonly Card[] }
  | { readonly why: 'wrong-action' | 'nothing-to-parry'; readonly card: Card }
  | { readonly why: 'blocked' | 'already-blocked' | 'target-blocked'; readonly block: Group }
  | { readonly why: 'wrong-parry'; readonly card: Card; readonly block: Group };

export type PointsTypes = GameTypes<Readonly<Record<string, never>>, State, Move, View, Refusal>;
