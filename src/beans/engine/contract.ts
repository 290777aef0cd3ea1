import type { Language } from '../../i18n/text.js';
import type { Failure } from './spheres/failures.js';

// The contract of a game that programs play alone. All of it is plain data, since it runs in another process.

export const SIZES = ['small', 'medium', 'full'] as const;
export type Size = (typeof SIZES)[number];

export interface Entrant {
  /** The label in pictures, already drawable. Without one, it is the name that the program gives itself. */
  readonly label?: string | undefined;
  readonly source: string;
}

export interface ContestRequest {
  readonly seed: string;
  readonly size: Size;
  readonly turns: number;
  readonly entrants: readonly Entrant[];
  /** Of the notes in the logs, where no pictures give one. */
  readonly language?: Language | undefined;
  /** Ask for the film and the chart. The two together fit in `maxBytes`. The logs follow their language. */
  readonly pictures?: { readonly language: Language; readonly maxBytes: number } | undefined;
  /** Ask for what the viewer needs. It changes no result. */
  readonly recorded?: boolean | undefined;
}

/** What became of a people's beans and orders. Harvested + received = sown + given + lost + held. */
export interface Account {
  readonly beans: {
    readonly harvested: number;
    /** From a rival's spheres. */
    readonly received: number;
    /** Turned into seeds. */
    readonly sown: number;
    /** To its own wells. */
    readonly given: number;
    /** To a rival's wells or spheres. */
    readonly lost: number;
    /** Still in its spheres at the end. */
    readonly held: number;
  };
  readonly plants: { readonly planted: number; readonly stolen: number };
  readonly orders: {
    readonly given: number;
    readonly failed: number;
    readonly causes: Readonly<Partial<Record<Failure, number | undefined>>>;
  };
  /** Summed over its spheres, with or without an order. */
  readonly turns: { readonly blocked: number; readonly captive: number };
  /** In steps. `allowed` is the budget of the start and of every turn, without the reserve. */
  readonly budget: { readonly used: number; readonly allowed: number; readonly reserveUsed: number };
}

/** A line of a log, with where it comes from. */
export interface LogEntry {
  /** From 0, or -1 before the first turn. */
  readonly turn: number;
  /** The sphere's id, or `null` for a note about the whole people. */
  readonly sphere: number | null;
  /** The text of an `error` names its own turn, sphere and line. */
  readonly kind: 'log' | 'error' | 'note';
  /** A stranger's text, which may have several lines. */
  readonly text: string;
}

export interface PeopleResult {
  /** What the program calls itself: a stranger's text, at most 32 characters on one line. */
  readonly name: string;
  readonly score: number;
  readonly inert: boolean;
  /** For the author alone: why the file did not run to its end, or why the people was inert before its first turn. */
  readonly loadError?: string | undefined;
  /** For the author alone: `log` calls, errors with their lines, and why the people went inert. */
  readonly log: readonly string[];
  /** The log as people read it. `log` is the form that `--json` prints. */
  readonly entries: readonly LogEntry[];
  readonly account: Account;
  /** For the author alone, in a recorded match: what its spheres sent, as packed `Radio`. */
  readonly radio?: string | undefined;
}

export interface ContestResult {
  readonly seed: string;
  readonly turns: number;
  /** In the order of the entrants. */
  readonly peoples: readonly PeopleResult[];
  /** A wall-clock stop happened, so the seed may not repeat this result. */
  readonly stopped: boolean;
  /** An animated GIF and a PNG. */
  readonly film?: Uint8Array | undefined;
  readonly chart?: Uint8Array | undefined;
  /** A packed `Recording`. It holds no name, seed, log or message. */
  readonly recording?: string | undefined;
}

export type Trial =
  | { readonly ok: true; readonly name: string }
  | {
      readonly ok: false;
      readonly why: 'syntax' | 'exception' | 'missing-function' | 'over-budget' | 'memory';
      readonly line?: number | undefined;
      /** The interpreter's message or the missing name: a stranger's text, at most 300 characters. */
      readonly detail: string;
      /** The functions that were running, innermost first, a line each. Their names are a stranger's text. */
      readonly callers?: readonly string[] | undefined;
      /** The habit from another contest that explains it, and the way out. */
      readonly advice?: string | undefined;
    };

/** From 0 to 1. */
export type Progress = (share: number) => void;

/** From 1; equal scores share a place. */
export function placeOf(score: number, peoples: readonly { readonly score: number }[]): number {
  return 1 + peoples.filter((other) => other.score > score).length;
}
