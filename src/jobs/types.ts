import type { Level, Scene, Sight } from '../games/game.js';

/** What each task takes and gives: plain data, because it crosses to another process. */
export interface Tasks {
  readonly think: {
    readonly input: {
      readonly game: string;
      readonly level: Level;
      readonly sight: Sight<unknown>;
      readonly seed: string;
    };
    /** The move, in the game's short form. */
    readonly output: string;
  };
  readonly replay: {
    readonly input: {
      readonly game: string;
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

export type Input<Name extends keyof Tasks> = Tasks[Name]['input'];
export type Output<Name extends keyof Tasks> = Tasks[Name]['output'];

export interface Job<Name extends keyof Tasks> {
  readonly name: Name;
  readonly input: Input<Name>;
}
