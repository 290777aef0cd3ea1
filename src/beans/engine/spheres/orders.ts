import type { Position } from '../world.js';

export enum Action {
  MOVE,
  HARVEST,
  PLANT,
  GIVE,
  SEND,
}

/** A program chose these integers: all but a message's bytes may be negative, huge or outside the world. */
export type Order =
  | { readonly action: Action.MOVE; readonly to: Position; readonly load: number }
  | { readonly action: Action.HARVEST }
  | { readonly action: Action.PLANT }
  | { readonly action: Action.GIVE; readonly to: Position; readonly beans: number }
  | { readonly action: Action.SEND; readonly bytes: readonly number[] };
