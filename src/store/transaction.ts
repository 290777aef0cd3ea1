import type { Change } from './backends/backend.js';
import { UnreadableRecord } from './errors.js';
import { type Collection, type Id, INDEXES, LINKS, makeKey, makeRecord, parseKey, parseRecord } from './record.js';

interface Write {
  readonly collection: Collection<unknown>;
  readonly next: string | undefined;
  readonly wakeAt: number | undefined;
  readonly pointers: readonly string[];
}

const LINK = makeRecord(LINKS, true);

/** The keys of the links and index entries that lead to a record. */
function pointersTo<Data>(collection: Collection<Data>, key: string, data: Data | undefined): string[] {
  if (data === undefined) return [];
  return [
    ...(collection.people?.(data) ?? []).map((person) => makeKey(LINKS, [person, key])),
    ...(collection.indexes?.(data) ?? []).map((index) => makeKey(INDEXES, [...index, ...parseKey(key).id])),
  ];
}

/** Reads and writes that are saved together, and only if no written record has changed since it was read. */
export class Transaction {
  readonly #reads = new Map<string, string | undefined>();
  /** What led to each record when it was read. A key is here only if its record was readable. */
  readonly #pointers = new Map<string, readonly string[]>();
  readonly #writes = new Map<string, Write>();

  constructor(private readonly fetch: (key: string) => Promise<string | undefined>) {}

  async get<Data>(collection: Collection<Data>, id: Id): Promise<Data | undefined> {
    const key = makeKey(collection, id);
    const write = this.#writes.get(key);
    if (!write) return this.#load(collection, key);
    return write.next === undefined ? undefined : parseRecord(collection, key, write.next);
  }

  put<Data>(collection: Collection<Data>, id: Id, data: Data): void {
    const key = makeKey(collection, id);
    const next = makeRecord(collection, data);
    const pointers = pointersTo(collection, key, data);
    this.#writes.set(key, { collection, next, wakeAt: collection.wakeAt?.(data), pointers });
  }

  delete<Data>(collection: Collection<Data>, id: Id): void {
    this.#writes.set(makeKey(collection, id), { collection, next: undefined, wakeAt: undefined, pointers: [] });
  }

  /** Forgets the writes so far. */
  rollBack(): void {
    this.#writes.clear();
  }

  async changes(): Promise<Change[]> {
    const changes: Change[] = [];
    const change = async (key: string, next: string | undefined, wakeAt?: number): Promise<void> => {
      const expected = await this.#read(key);
      if (expected !== next) changes.push({ key, expected, next, wakeAt });
    };
    for (const [key, { collection, next, wakeAt, pointers }] of this.#writes) {
      // Throws rather than overwrite a record that cannot be read.
      if (!this.#pointers.has(key)) await this.#load(collection, key);
      await change(key, next, wakeAt);
      const before = this.#pointers.get(key) ?? [];
      for (const pointer of new Set([...before, ...pointers])) {
        const kept = pointers.includes(pointer);
        if (kept !== before.includes(pointer)) await change(pointer, kept ? LINK : undefined);
      }
    }
    return changes;
  }

  async #load<Data>(collection: Collection<Data>, key: string): Promise<Data | undefined> {
    const text = await this.#read(key);
    const data = text === undefined ? undefined : parseRecord(collection, key, text);
    this.#pointers.set(key, pointersTo(collection, key, data));
    return data;
  }

  async #read(key: string): Promise<string | undefined> {
    if (!this.#reads.has(key)) this.#reads.set(key, await this.fetch(key));
    return this.#reads.get(key);
  }
}

/** For a record that play can do without: gives `fallback` if it cannot be read, and leaves it as it is. */
export async function ifReadable<Value, Fallback>(read: Promise<Value>, fallback: Fallback): Promise<Value | Fallback> {
  try {
    return await read;
  } catch (error) {
    if (error instanceof UnreadableRecord) return fallback;
    throw error;
  }
}
