import type { Random } from '../../src/sdk/random.js';
import type { Backend } from '../../src/store/backends/backend.js';
import type { Life } from './life.js';

/** Ends a fault. */
export type Lift = () => unknown;

/** The bot's database, and the ways to make it fail. */
export interface Database {
  /** The bot's STORE_URL. */
  readonly url: string;
  /** The run's own connection. It can read through every fault. */
  readonly backend: Backend;
  /** Makes every write wait. */
  lock(): Promise<Lift>;
  /** Makes writes fail for want of room. */
  fill(life: Life, random: Random): Promise<Lift>;
  /** Stops the server, in order or as a crash would. Lifting the fault starts it again. */
  halt?(crash: boolean): Promise<Lift>;
  close(): Promise<void>;
}
