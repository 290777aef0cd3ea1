/** One key's step in a commit. `undefined` is an absent record. */
export interface Change {
  readonly key: string;
  readonly expected: string | undefined;
  readonly next: string | undefined;
  /** The `wakeAt` inside `next`, for a database that cannot read it from there. */
  readonly wakeAt: number | undefined;
}

export type Entry = readonly [key: string, text: string];

/** What the store needs of a database: keyv's reads, and the three things that keyv has no call for. */
export interface Backend {
  get(key: string): Promise<string | undefined>;
  /** Applies every change, or none and gives false if any key no longer holds what was expected. */
  commit(changes: readonly Change[]): Promise<boolean>;
  /** Entries with `after < key < before`, in key order. */
  range(after: string, before: string, limit: number): Promise<Entry[]>;
  /** Keys whose `wakeAt` is at most `time`, earliest first. */
  due(time: number, limit: number): Promise<string[]>;
  /** For a database that processes share: true for the first to ask about this id. */
  claim?(id: string): Promise<boolean>;
  close(): Promise<void>;
}
