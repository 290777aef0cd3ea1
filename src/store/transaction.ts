import type { Change } from './backends/backend.js';
import { UnreadableRecord } from './errors.js';
import { type Collection, type Id, INDEXES, LINKS, makeKey, makeRecord, parseKey, parseRecord } from './record.js';

interface Write {
  readonly collection: Collection<unknown>;
  readonly next: string | undefined;
  readonly wakeAt: number | undefined;
  readonly pointers: readonly string[];
  /** Pointers that may not be as the stored record implies. */
  readonly doubted?: readonly string[];
}

const LINK = makeRecord(LINKS, true);

/** The keys of the links and index entries that lead to a record. */
function pointersTo<Data>(collection: Collection<Data>, key: string, data: Data | undefined): string[] {
  if (data === undefined) return [];
  const { id } = parseKey(key);
  return [
    ...(collection.people?.(data) ?? []).map((person) => makeKey(LINKS, [person, key])),
    ...(collection.indexes?.(data, id) ?? []).map((index) => makeKey(INDEXES, [...index, ...id])),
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

  /** Leaves a record as it is, and adds the pointers that it lacks. Given `stray`, it only removes that one if it is wrong. */
  async reindex<Data>(collection: Collection<Data>, id: Id, stray?: string): Promise<void> {
    const key = makeKey(collection, id);
    const data = await this.#load(collection, key);
    const pointers = pointersTo(collection, key, data);
    const wakeAt = data === undefined ? undefined : collection.wakeAt?.(data);
    const doubted = stray === undefined ? pointers : [stray];
    this.#writes.set(key, { collection, next: await this.#read(key), wakeAt, pointers, doubted });
  }

  /** Forgets the writes so far. */
  rollBack(): void {
    this.#writes.clear();
  }

  async changes(): Promise<Change[]> {
    const byRecord = await Promise.all([...this.#writes].map(([key, write]) => this.#changesOf(key, write)));
    return byRecord.flat();
  }

  /** The record is always among them, so that its pointers never change on the strength of an old reading. */
  async #changesOf(key: string, { collection, next, wakeAt, pointers, doubted = [] }: Write): Promise<Change[]> {
    // Throws rather than overwrite a record that cannot be read.
    if (!this.#pointers.has(key)) await this.#load(collection, key);
    const before = this.#pointers.get(key) ?? [];
    const moved = [...before, ...pointers].filter((pointer) => before.includes(pointer) !== pointers.includes(pointer));
    const change = async (key: string, next: string | undefined, wakeAt?: number): Promise<Change> => {
      return { key, expected: await this.#read(key), next, wakeAt };
    };
    const changes = await Promise.all([
      change(key, next, wakeAt),
      ...[...new Set([...moved, ...doubted])].map((each) => change(each, pointers.includes(each) ? LINK : undefined)),
    ]);
    return changes.some((each) => each.expected !== each.next) ? changes : [];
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
