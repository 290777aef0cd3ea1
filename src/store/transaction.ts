import type { Change } from './backend.js';
import { type Collection, type Id, makeKey, makeRecord, parseRecord } from './record.js';

interface Write {
  readonly collection: Collection<unknown>;
  readonly next: string | undefined;
  readonly wakeAt: number | undefined;
}

/** Reads and writes that are saved together, and only if no written record has changed since it was read. */
export class Transaction {
  readonly #fetch: (key: string) => Promise<string | undefined>;
  readonly #reads = new Map<string, string | undefined>();
  readonly #writes = new Map<string, Write>();

  constructor(fetch: (key: string) => Promise<string | undefined>) {
    this.#fetch = fetch;
  }

  async get<Data>(collection: Collection<Data>, id: Id): Promise<Data | undefined> {
    const key = makeKey(collection, id);
    const write = this.#writes.get(key);
    const text = write ? write.next : await this.#read(key);
    return text === undefined ? undefined : parseRecord(collection, key, text);
  }

  put<Data>(collection: Collection<Data>, id: Id, data: Data): void {
    const wakeAt = collection.wakeAt?.(data);
    this.#writes.set(makeKey(collection, id), { collection, next: makeRecord(data, wakeAt), wakeAt });
  }

  delete<Data>(collection: Collection<Data>, id: Id): void {
    this.#writes.set(makeKey(collection, id), { collection, next: undefined, wakeAt: undefined });
  }

  /** Forgets the writes so far. */
  rollBack(): void {
    this.#writes.clear();
  }

  async changes(): Promise<Change[]> {
    const changes: Change[] = [];
    for (const [key, { collection, next, wakeAt }] of this.#writes) {
      const unseen = !this.#reads.has(key);
      const expected = await this.#read(key);
      // Throws rather than overwrite a record that cannot be read.
      if (unseen && expected !== undefined) parseRecord(collection, key, expected);
      if (expected !== next) changes.push({ key, expected, next, wakeAt });
    }
    return changes;
  }

  async #read(key: string): Promise<string | undefined> {
    if (!this.#reads.has(key)) this.#reads.set(key, await this.#fetch(key));
    return this.#reads.get(key);
  }
}
