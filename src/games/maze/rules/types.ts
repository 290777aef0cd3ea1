import type { GameTypes, Viewer } from '../../../sdk/index.js';

export enum Action {
  GO = 'go',
}

export const DIRECTIONS = ['north', 'south', 'east', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type Bearing = Direction | `${'north' | 'south'}-${'east' | 'west'}`;

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

export const MONSTER_STRENGTH = 40;
export const USUAL_HP = 100;
export const MIN_HP = 1;
export const MAX_HP = 1000;
/** Every state holds the whole path, so a replay's work grows as the square of this. */
export const MAX_STEPS = 500;

/** Rooms east and south of the entrance, so that a position says nothing of the maze's outline. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Room extends Spot {
  /** Its own unlocked doors. */
  readonly open: readonly Direction[];
  /** As the maze was made: the hero's path tells which have since been slain. */
  readonly monster: boolean;
}

export interface Maze {
  readonly rooms: readonly Room[];
  readonly exit: Spot;
}

export interface Options {
  readonly size: Size;
  readonly hp: number;
  /** Others will walk the same maze, so it is never revealed. */
  readonly daily: boolean;
}

export type Ending = 'escaped' | 'slain' | 'trapped' | 'exhausted';

export interface State {
  readonly options: Options;
  readonly maze: Maze;
  readonly hp: number;
  /** From the entrance to the hero. */
  readonly path: readonly Spot[];
  readonly last?: Step;
  readonly ending?: Ending;
}

export interface Move {
  readonly action: Action.GO;
  readonly direction: Direction;
}

export interface Step {
  readonly direction: Direction;
  readonly fought: boolean;
  readonly lockedBehind: boolean;
}

/** A `oneWay` door is open, and the way back is not. */
export type Door = 'open' | 'oneWay' | 'locked';

export interface SeenRoom extends Spot {
  readonly doors: Readonly<Record<Direction, Door>>;
  readonly holds: 'nothing' | 'monster' | 'slain' | 'exit' | 'trap';
  readonly visited: boolean;
  /** The hero heard a monster from here, and has slain none behind these doors since. */
  readonly growl: boolean;
}

export interface View {
  readonly viewer: Viewer;
  readonly options: Options;
  readonly hp: number;
  readonly path: readonly Spot[];
  readonly rooms: readonly SeenRoom[];
  /** Where the exit lies, unless the hero stands in it. */
  readonly hint?: Bearing;
  readonly last?: Step;
  readonly ending?: Ending;
  /** Only once the whole maze is shown. */
  readonly best?: readonly Spot[];
}

export type Refusal =
  | { readonly why: 'over' | 'diagonal' | 'no-such-direction' }
  | { readonly why: 'locked'; readonly direction: Direction; readonly open: readonly Direction[] };

export type MazeTypes = GameTypes<Options, State, Move, View, Refusal>;
