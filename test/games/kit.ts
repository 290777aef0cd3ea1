import type { GameTypes, Viewer } from '../../src/sdk/contract.js';
import type { Random } from '../../src/sdk/random.js';

/** What the shared playout test needs of a game. `test/<id>/kit.ts` exports one as `kit`. */
export interface Kit<T extends GameTypes = GameTypes> {
  /** The options to try, by the name that the test shows. */
  readonly options: Readonly<Record<string, T['Options']>>;
  /** No playout lasts longer. */
  readonly maxMoves: number;
  /** Every move that can be written, legal or not. */
  readonly allMoves: readonly T['Move'][];
  /** Redraws all that the viewer may not know. Left out by a game that hides nothing. */
  permuteHidden?(state: T['State'], viewer: Viewer, random: Random): T['State'];
  /** Asserts that nothing has appeared or vanished since the first state. */
  conserved(state: T['State'], first: T['State']): void;
}
