import type { Size } from '../../beans/engine/contract.js';

export const MAX_SEEDS = 1000;

export interface BeansOptions {
  readonly seed?: string;
  readonly size: Size;
  readonly turns: number;
  readonly gif?: string;
  readonly html?: string;
  readonly json?: boolean;
  readonly seeds?: number;
  readonly league?: boolean;
  readonly csv?: string;
  readonly cores?: number;
}
