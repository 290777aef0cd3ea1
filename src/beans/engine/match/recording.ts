import type { Layers } from '../nature/elements.js';
import type { Spot } from '../world.js';

// What the viewer plays. Recordings are stored, so a number here never changes its meaning.

export enum Change {
  MOVE,
  SOW,
  UPROOT,
}

/** A sphere as a turn begins. `shift` is its cell less its cell of the turn before, which compresses far better. */
export type SphereState = readonly [shift: number, energy: number, beans: number, seeds: number];

/** What it did. `failure` is a place in FAILURES, or NONE; the target is counted from the sphere. No action, no order. */
export type Deed = readonly [
  load: number,
  failure: number,
  action?: number,
  dx?: number,
  dy?: number,
  dz?: number,
  count?: number,
];

export interface Track {
  readonly people: number;
  readonly id: number;
  /** One for each turn, and one for the end. */
  readonly states: SphereState[];
  readonly deeds: Deed[];
}

export interface Turn {
  /** In order. `value` is how many cells further a cube goes, or the people that sows. */
  readonly changes: (readonly [change: Change, cell: number, value: number])[];
  readonly wells: (readonly [index: number, owner: number, beans: number])[];
}

/** Water and growth are left out: they follow from the rest, and would be nearly all of its size. */
export interface Recording {
  readonly side: number;
  readonly peoples: number;
  /** The first world, in base64. */
  readonly layers: Readonly<Record<keyof Layers, string>>;
  /** The rain's calendar, each column as its gap from the one before. */
  readonly rain: readonly (readonly number[])[];
  readonly wells: readonly (Spot & { readonly top: number })[];
  readonly tracks: readonly Track[];
  readonly turns: Turn[];
}

/** One people's messages, by `turn/id`, each in base64. */
export type Radio = Record<string, string>;
