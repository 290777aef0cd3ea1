/** The database did not do what was asked. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  /** `uncertain`: a write was sent and no answer came, so it may have been made. */
  constructor(
    cause: unknown,
    readonly uncertain = false,
  ) {
    super(`The store failed: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

/** A record that this release cannot read. It stays as it is; the message never quotes it, since it holds secrets. */
export class UnreadableRecord extends Error {
  override readonly name = 'UnreadableRecord';

  constructor(
    readonly key: string,
    readonly why: 'damaged' | 'newer',
  ) {
    super(`The record ${key} ${why === 'newer' ? 'was saved by a newer release' : 'is damaged'}; it is left untouched`);
  }
}
