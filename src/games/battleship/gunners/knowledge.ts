import type { Shot } from '../types.js';

/** All that a gunner is told: its own shots and their answers, in firing order. */
export interface Knowledge {
  readonly shots: readonly Shot[];
}
