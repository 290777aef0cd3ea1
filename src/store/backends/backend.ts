/** One key's step in a commit. `undefined` is an absent record. */
export interface Change {
  readonly key: string;
  readonly expected: string | undefined;
  readonly next: string | undefined;
  /** The `wakeAt` inside `next`, for a database that cannot read it from there. */
  readonly wakeAt: number | undefined;
}

export type Entry = readonly [key: string, text: string];

/** A line of a backup. A later one for the same key replaces it, and null deletes it. */
export type Saving = readonly [key: string, text: string | null];

/** What the store needs of a database: keyv's reads, and the things that keyv has no call for. */
export interface Backend {
  get(key: string): Promise<string | undefined>;
  /** Applies every change, or none and gives false if any key no longer holds what was expected. */
  commit(changes: readonly Change[]): Promise<boolean>;
  /** Entries with `after < key < before`, in key order, or from the last one down. */
  range(after: string, before: string, limit: number, descending?: boolean): Promise<Entry[]>;
  /** The keys that `range` would give, for a database that lists them quicker without their records. */
  keys?(after: string, before: string, limit: number, descending: boolean): Promise<string[]>;
  /** How many keys have `after < key < before`. */
  count(after: string, before: string): Promise<number>;
  /** Keys whose `wakeAt` is at most `time`, earliest first. */
  due(time: number, limit: number): Promise<string[]>;
  /** Every record, as they all stood at one instant. Nothing else may use this backend meanwhile. */
  snapshot(): AsyncIterable<Saving>;
  /** Rejects if a write would be refused now. It leaves nothing behind. */
  probe(): Promise<void>;
  /** For a database that processes share: true for the first to ask about this id. */
  claim?(id: string): Promise<boolean>;
  /** For a database whose files are ours: clears them of what was deleted. False if it left a part to `finishPurge`. */
  purge?(): Promise<boolean>;
  /** The part that is too slow to do while people play, if it is owed. */
  finishPurge?(): Promise<void>;
  close(): Promise<void>;
}

const PAGE = 200;

/** Every entry whose key starts with `prefix`, in key order, a page at a time. */
export async function* pagesOf(backend: Pick<Backend, 'range'>, prefix: string): AsyncGenerator<Entry> {
  for (let after: string | undefined = prefix; after !== undefined; ) {
    // Keys are ASCII, and none holds a character above `~`.
    const page: Entry[] = await backend.range(after, `${prefix}~`, PAGE);
    yield* page;
    after = page[PAGE - 1]?.[0];
  }
}
