import type { Log } from '../../log.js';
import { StoreError } from '../errors.js';
import { makeKey, parseKey } from '../record.js';
import type { Store } from '../store.js';
import { indexRankings } from './rankings.js';
import { ARCHIVE, TABLES } from './retired.js';
import { forEach } from './scan.js';
import { moveArchived, splitTable } from './split-tables.js';

const MIGRATIONS = [
  [TABLES, splitTable],
  [ARCHIVE, moveArchived],
] as const;

/**
 * Moves every record of a retired kind to today's collections. Each goes in one commit, which also deletes it, so this
 * can be killed at any point and simply run again. A record that cannot be moved is reported and left as it is.
 */
export async function migrate(store: Store, log?: Log): Promise<void> {
  // First, since it goes by the retired records that are left.
  await indexRankings(store, log);
  for (const [retired, move] of MIGRATIONS) {
    let announced = false;
    await forEach(store.entries(makeKey(retired, [''])), async ([key]) => {
      if (!announced) log?.info(`Upgrading the ${retired.name} records of an earlier release`);
      announced = true;
      try {
        await store.transact((transaction) => move(store, transaction, parseKey(key).id));
      } catch (err) {
        if (err instanceof StoreError) throw err;
        log?.error({ err, key }, 'A record could not be upgraded, and is left untouched');
      }
    });
  }
}
