import type { Random } from './random.js';

/** What a game can tell the shared tests, so that they check more. */
export interface Kit<Options = unknown, State = unknown, Move = unknown> {
  /** The options to try, by the name that a failure shows. */
  readonly options?: Readonly<Record<string, Options>>;
  /** No match lasts longer. */
  readonly maxMoves?: number;
  /** Every move that can be written, legal or not. */
  readonly allMoves?: readonly Move[];
  /** Redraws all that the viewer may not know. A game with a `view` needs it. */
  permuteHidden?(state: State, viewer: number | 'spectator', random: Random): State;
  /** Asserts that nothing has appeared or vanished since the first state. */
  conserved?(state: State, first: State): void;
}
