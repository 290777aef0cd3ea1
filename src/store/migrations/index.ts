import PQueue from 'p-queue';
import type { Log } from '../../log.js';
import { StoreError } from '../errors.js';
import { makeKey, parseKey } from '../record.js';
import type { Store } from '../store.js';
import { ARCHIVE, TABLES } from './retired.js';
import { moveArchived, splitTable } from './split-tables.js';

/** Commits made together share one wait for the disk. */
const AT_ONCE = 32;

const MIGRATIONS = [
  [TABLES, splitTable],
  [ARCHIVE, moveArchived],
] as const;

/**
 * Moves every record of a retired kind to today's collections. Each goes in one commit, which also deletes it, so this
 * can be killed at any point and simply run again. A record that cannot be moved is reported and left as it is.
 */
export async function migrate(store: Store, log?: Log): Promise<void> {
  for (const [retired, move] of MIGRATIONS) {
    const queue = new PQueue({ concurrency: AT_ONCE });
    let failure: StoreError | undefined;
    let announced = false;
    for await (const [key] of store.entries(makeKey(retired, ['']))) {
      if (failure) break;
      if (!announced) log?.info(`Upgrading the ${retired.name} records of an earlier release`);
      announced = true;
      await queue.onSizeLessThan(1);
      queue
        .add(() => store.transact((transaction) => move(store, transaction, parseKey(key).id)))
        .catch((err: unknown) => {
          if (err instanceof StoreError) failure = err;
          else log?.error({ err, key }, 'A record could not be upgraded, and is left untouched');
        });
    }
    await queue.onIdle();
    if (failure) throw failure;
  }
}
