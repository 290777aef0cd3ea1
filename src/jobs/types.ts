import type { ContestRequest, ContestResult, Progress, Trial } from '../beans/engine/contract.js';
import type { Language } from '../i18n/text.js';
import type { GameTypes, Level, OwnView, Scene, SeenMatch } from '../sdk/contract.js';

/** What each task takes and gives: plain data, because it crosses to another process. */
export interface Tasks {
  readonly contest: { readonly input: ContestRequest; readonly output: ContestResult };
  /** One of the many matches of a contest. It has a queue of its own, and yields the processor to every other task. */
  readonly pairing: Tasks['contest'];
  readonly trial: { readonly input: { readonly source: string; readonly language: Language }; readonly output: Trial };
  readonly think: {
    readonly input: {
      readonly game: string;
      readonly rulesVersion: number;
      readonly level: Level;
      readonly view: OwnView<unknown>;
      readonly seed: string;
    };
    /** The move, in the game's short form. */
    readonly output: string;
  };
  readonly review: {
    readonly input: { readonly game: string; readonly rulesVersion: number; readonly match: SeenMatch<GameTypes> };
    /** The game's findings. */
    readonly output: unknown;
  };
  readonly replay: {
    readonly input: {
      readonly game: string;
      readonly rulesVersion: number;
      /** The spectator's view before the first move, and after each move that was shown. */
      readonly views: readonly unknown[];
      /** Its outcome is shown on the last frame only. */
      readonly scene: Scene;
      readonly maxBytes: number;
    };
    /** An animated GIF, unless none fits in `maxBytes`. */
    readonly output: Uint8Array | undefined;
  };
}

/** The tasks that workers can do, each from a queue of its name. */
export const SHARED_TASKS = ['contest', 'pairing', 'replay'] as const;
export type SharedTask = (typeof SHARED_TASKS)[number];

export type Input<Name extends keyof Tasks> = Tasks[Name]['input'];
export type Output<Name extends keyof Tasks> = Tasks[Name]['output'];

/** The entry of each loaded game, by its id. */
export type GameFiles = ReadonlyMap<string, string>;

export interface Job<Name extends keyof Tasks> {
  readonly name: Name;
  readonly input: Input<Name>;
  readonly gameFiles?: GameFiles | undefined;
}

export interface RunOptions {
  /** The id of the person whom the job is for. Members are served in turn. */
  readonly member: string;
  /** Aborting ends the job, or the wait for it if a worker has it. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: Progress | undefined;
}

/** Somewhere to run tasks, away from the main thread. */
export interface Jobs {
  /** Rejects at once with JobsBusy if too many are waiting. */
  run<Name extends keyof Tasks>(name: Name, input: Input<Name>, options: RunOptions): Promise<Output<Name>>;
  /** Jobs that run or wait are rejected. */
  close(): Promise<void>;
}

/** The `code` of the error of a process that lacks a job's game, or that version of its rules. */
export const NO_SUCH_GAME = 'NO_SUCH_GAME';

export class JobsBusy extends Error {
  override readonly name = 'JobsBusy';
}
