import type { GameTypes, Pair, Viewer } from '../../../sdk/index.js';
import type { Ship } from './fleet.js';

export enum Action {
  PLACE = 'place',
  RANDOM = 'random',
  CLEAR = 'clear',
  READY = 'ready',
  FIRE = 'fire',
}

export interface Placement {
  readonly action: Action.PLACE;
  readonly from: number;
  readonly to: number;
}

export type Move =
  | Placement
  | { readonly action: Action.RANDOM | Action.CLEAR | Action.READY }
  | { readonly action: Action.FIRE; readonly at: number };

export type Answer = 'miss' | 'hit' | 'sunk';

export interface Shot {
  /** Row × 10 + column. */
  readonly at: number;
  readonly answer: Answer;
  /** Of the ship sunk, when ships are named. */
  readonly length?: number;
}

export interface Options {
  readonly nameSunk: boolean;
}

/** All that a player keeps to themselves. */
export interface Fleet {
  readonly ships: readonly Ship[];
  readonly ready: boolean;
  readonly restarts: number;
}

export interface State extends Options {
  /** The fleets, by seat. Stored matches have them under this name. */
  readonly harbours: Pair<Fleet>;
  /** By the seat that fired them, in order. */
  readonly shots: Pair<readonly Shot[]>;
}

export interface View extends Options {
  readonly viewer: Viewer;
  readonly placing: boolean;
  readonly shots: Pair<readonly Shot[]>;
  readonly own?: Fleet;
  /** Both fleets, once the match has ended. */
  readonly revealed?: Pair<readonly Ship[]>;
}

export type Refusal =
  | { readonly why: 'over' | 'not-your-turn' | 'still-placing' | 'fleet-fixed' | 'fleet-full' | 'nothing-placed' }
  | { readonly why: 'too-many-restarts' }
  | { readonly why: 'bad-square'; readonly option: string }
  | { readonly why: 'not-straight'; readonly from: number; readonly to: number }
  | { readonly why: 'no-such-ship' | 'already-placed'; readonly length: number; readonly missing: readonly number[] }
  | { readonly why: 'overlap'; readonly at: number; readonly length: number }
  | { readonly why: 'fleet-incomplete'; readonly missing: readonly number[] }
  | { readonly why: 'already-fired'; readonly shot: Shot };

export type BattleshipTypes = GameTypes<Options, State, Move, View, Refusal>;
