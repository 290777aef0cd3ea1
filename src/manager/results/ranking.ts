import type { Collection, Id } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';

const SHOWN = 10;

export interface Order<Data> {
  /** Compared one after the other, lowest first. */
  sortBy(data: Data): readonly number[];
  /** What a row shows. Rows that show the same share the place of the first of them. */
  figures(data: Data): readonly number[];
}

/** Its id is that of a ranking, such as a server and a game, followed by a user's. */
export type RankedCollection<Data> = Collection<Data> & Order<Data>;

export type Placed<Data> = Data & { readonly place: number };

/**
 * Indexes each record twice, in the order of its ranking: among all, and among those with the same figures.
 * No key is shared between members, so results that are saved at once do not clash.
 */
export function ranked<Data>(collection: Collection<Data>, order: Order<Data>): RankedCollection<Data> {
  const { name } = collection;
  return {
    ...collection,
    ...order,
    indexes(data, id) {
      const ranking = id.slice(0, -1);
      const position = order.sortBy(data).map(sortable).join('');
      return [allOf(name, ranking), equalsOf(name, ranking, order.figures(data))].map((index) => [...index, position]);
    },
  };
}

function allOf(name: string, ranking: Id): Id {
  return [name, ...ranking, 'all'];
}

function equalsOf(name: string, ranking: Id, figures: readonly number[]): Id {
  return [name, ...ranking, figures.join(',')];
}

/** Text that sorts as the number does: its bits, with the sign flipped, or all of them if it is negative. */
function sortable(number: number): string {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(Math.abs(number));
  const [sign, bits] = [1n << 63n, bytes.readBigUInt64BE()];
  return (number < 0 ? sign - 1n - bits : sign + bits).toString(16).padStart(16, '0');
}

/** The best ten, then the asker if they stand lower. It reads no other record. */
export async function readRanking<Data>(
  store: Store,
  collection: RankedCollection<Data>,
  ranking: Id,
  askerId?: string,
): Promise<Placed<Data>[]> {
  const [best, own] = await Promise.all([
    bestOf(store, collection, ranking),
    askerId === undefined ? undefined : ifReadable(store.get(collection, [...ranking, askerId]), undefined),
  ]);
  const shown = best.map(({ data }) => collection.figures(data).join());
  const rows = best.map(({ data }, index) => ({ ...data, place: shown.indexOf(shown[index] ?? '') + 1 }));
  if (!own || best.some(({ userId }) => userId === askerId)) return rows;

  const [firstEqual] = await store.firstIndexed(equalsOf(collection.name, ranking, collection.figures(own)), 1);
  // There is none if a result has changed the asker's record since it was read.
  if (!firstEqual) return rows;
  const ahead = await store.countIndexed(allOf(collection.name, ranking), firstEqual);
  return [...rows, { ...own, place: ahead + 1 }];
}

/** It looks further down for as long as unreadable records leave the list short. */
async function bestOf<Data>(
  store: Store,
  collection: RankedCollection<Data>,
  ranking: Id,
  limit = SHOWN,
): Promise<{ userId: string | undefined; data: Data }[]> {
  const entries = await store.firstIndexed(allOf(collection.name, ranking), limit);
  const read = await Promise.all(entries.map(([, ...id]) => ifReadable(store.get(collection, id), undefined)));
  const best = read.flatMap((data, index) => (data ? [{ userId: entries[index]?.at(-1), data }] : []));
  if (best.length < SHOWN && entries.length === limit) return bestOf(store, collection, ranking, 2 * limit);
  return best.slice(0, SHOWN);
}
