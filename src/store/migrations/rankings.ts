import type { Log } from '../../log.js';
import { type Collection, type Id, INDEXES, makeKey } from '../record.js';
import type { Store } from '../store.js';
import { ifReadable } from '../transaction.js';
import { TABLES } from './retired.js';
import { firstOf, forEach } from './scan.js';

/** The collections that the first release kept with no index, and how many parts their ids have. */
const RANKED = [
  ['rating', 3],
  ['daily-result', 4],
] as const;

/**
 * Indexes the ratings and daily results of the first release. A collection's first record is indexed last, so it shows
 * whether the work was finished, with no mark to store.
 */
export async function indexRankings(store: Store, log?: Log): Promise<void> {
  // That release leaves these wherever it runs, and if it ran after an upgrade, any entry may be out of date.
  const releaseRan = (await firstOf(store.list(TABLES, []))) !== undefined;
  for (const [name, idLength] of RANKED) {
    const collection = store.collectionNamed(name);
    if (!collection) continue;
    const reindex = (id: Id, doubted?: string): Promise<void> =>
      ifReadable(
        store.transact((transaction) => transaction.reindex(collection, id, doubted)),
        undefined,
      );
    if (releaseRan) {
      const entries = store.list(INDEXES, [name]);
      await forEach(entries, ({ id }) => reindex(id.slice(-idLength), makeKey(INDEXES, id)));
    }
    const records = store.list(collection, []);
    const first = await firstOf(records);
    if (!first || (!releaseRan && (await isIndexed(store, collection, first)))) continue;
    log?.info(`Indexing the ${name} records of an earlier release`);
    await forEach(records, ({ id }) => reindex(id));
    await reindex(first.id);
  }
}

async function isIndexed<Data>(
  store: Store,
  collection: Collection<Data>,
  { id, data }: { id: Id; data: Data },
): Promise<boolean> {
  const [index = []] = collection.indexes?.(data, id) ?? [];
  return (await ifReadable(store.get(INDEXES, [...index, ...id]), undefined)) !== undefined;
}
