import { type Backend, type Entry, pagesOf } from './backends/backend.js';
import { StoreError } from './errors.js';
import { type Collection, type Id, INDEXES, LINKS, makeKey, parseKey, parseRecord, readRecord } from './record.js';
import { Transaction } from './transaction.js';

const ATTEMPTS = 20;

/** Typed, versioned records over a backend. Every failure of the database comes out as a StoreError. */
export class Store {
  constructor(
    private readonly backend: Backend,
    readonly collections: readonly Collection<unknown>[] = [],
  ) {}

  /** Whether other processes may be at work on it. */
  get shared(): boolean {
    return this.backend.claim !== undefined;
  }

  collectionNamed(name: string | undefined): Collection<unknown> | undefined {
    return this.collections.find((candidate) => candidate.name === name);
  }

  async get<Data>(collection: Collection<Data>, id: Id): Promise<Data | undefined> {
    const key = makeKey(collection, id);
    const text = await guarded(this.backend.get(key));
    return text === undefined ? undefined : parseRecord(collection, key, text);
  }

  /** Whether anything is stored under a key, readable or not. */
  async has(key: string): Promise<boolean> {
    return (await guarded(this.backend.get(key))) !== undefined;
  }

  /** Runs `work` and saves what it wrote. If another writer came first, `work` runs again on fresh records. */
  async transact<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const transaction = new Transaction((key) => guarded(this.backend.get(key)));
      const value = await work(transaction);
      const changes = await transaction.changes();
      if (changes.length === 0 || (await guarded(this.backend.commit(changes)))) return value;
    }
    throw new StoreError(`other writers came first ${ATTEMPTS} times`);
  }

  update<Data>(collection: Collection<Data>, id: Id, change: (old: Data | undefined) => Data): Promise<Data> {
    return this.transact(async (transaction) => {
      const data = change(await transaction.get(collection, id));
      transaction.put(collection, id, data);
      return data;
    });
  }

  delete<Data>(collection: Collection<Data>, id: Id): Promise<void> {
    return this.transact(async (transaction) => transaction.delete(collection, id));
  }

  /** The readable records whose id starts with `within`. */
  async *list<Data>(collection: Collection<Data>, within: Id): AsyncGenerator<{ id: Id; data: Data }> {
    for await (const [key, text] of this.entries(makeKey(collection, [...within, '']))) {
      const data = readRecord(collection, text);
      if (data.ok) yield { id: parseKey(key).id, data: data.value };
    }
  }

  /** The records that are about this user, and whose key starts with the parts `within`. */
  async *linkedTo(userId: string, within: Id = []): AsyncGenerator<{ collection: Collection<unknown>; id: Id }> {
    for await (const [key] of this.entries(makeKey(LINKS, [userId, ...within, '']))) {
      const [, name, ...id] = parseKey(key).id;
      const collection = this.collectionNamed(name);
      if (collection) yield { collection, id };
    }
  }

  /** The ids of the records that have this index, and whose id starts with `within`. */
  async *indexed(index: Id, within: Id = []): AsyncGenerator<Id> {
    for await (const { id } of this.list(INDEXES, [...index, ...within])) yield id.slice(index.length);
  }

  /** The first entries under an index, in key order: the parts of each that follow `index`. */
  firstIndexed(index: Id, limit: number): Promise<Id[]> {
    return this.indexedBeside(index, 'after', undefined, limit);
  }

  /** The entries under an index that are next to `from`, nearest first. With no `from`, it starts at the far end. */
  async indexedBeside(index: Id, side: 'before' | 'after', from: Id | undefined, limit: number): Promise<Id[]> {
    const prefix = makeKey(INDEXES, [...index, '']);
    const edge = from && makeKey(INDEXES, [...index, ...from]);
    const bounds: [after: string, before: string, limit: number, descending: boolean] =
      side === 'after' ? [edge ?? prefix, `${prefix}~`, limit, false] : [prefix, edge ?? `${prefix}~`, limit, true];
    const keys = await guarded(
      this.backend.keys?.(...bounds) ?? this.backend.range(...bounds).then((entries) => entries.map(([key]) => key)),
    );
    return keys.map((key) => parseKey(key).id.slice(index.length));
  }

  /** How many entries under an index come before this one. */
  countIndexed(index: Id, entry: Id): Promise<number> {
    return guarded(this.backend.count(makeKey(INDEXES, [...index, '']), makeKey(INDEXES, [...index, ...entry])));
  }

  /** Every key that starts with `prefix` and its text, in key order. */
  entries(prefix: string): AsyncGenerator<Entry> {
    return pagesOf({ range: (...bounds) => guarded(this.backend.range(...bounds)) }, prefix);
  }

  /** The keys of the records that asked for attention by `time`, earliest first. */
  due(time: number, limit: number): Promise<string[]> {
    return guarded(this.backend.due(time, limit));
  }

  /** Whether this process is the one to act on `id`. If the store cannot say, it is: somebody must answer. */
  async claim(id: string): Promise<boolean> {
    return (await this.backend.claim?.(id).catch(() => true)) ?? true;
  }

  /** Clears the store's files of deleted records, where they are ours. False if a part waits for `finishPurge`. */
  async purge(): Promise<boolean> {
    return this.backend.purge ? guarded(this.backend.purge()) : true;
  }

  async finishPurge(): Promise<void> {
    await this.backend.finishPurge?.();
  }

  close(): Promise<void> {
    return this.backend.close();
  }
}

async function guarded<Value>(call: Promise<Value>): Promise<Value> {
  try {
    return await call;
  } catch (error) {
    throw error instanceof StoreError ? error : new StoreError(error);
  }
}
