import type { Size } from '../../beans/engine/contract.js';

export interface BeansOptions {
  readonly seed?: string;
  readonly size: Size;
  readonly turns: number;
  readonly gif?: string;
  readonly json?: boolean;
}
