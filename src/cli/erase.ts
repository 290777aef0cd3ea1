import { existsSync } from 'node:fs';
import { HostError } from '../host-error.js';
import type { Game } from '../sdk/contract.js';
import type { Backend } from '../store/backends/backend.js';
import { openBackend, storeName } from '../store/backends/open.js';
import { StoreError } from '../store/errors.js';
import { migrate } from '../store/migrations/index.js';
import { INDEXES, LINKS, makeKey, parseKey } from '../store/record.js';
import { Store } from '../store/store.js';
import { configure, loadLibrary } from './process.js';

export interface EraseOptions {
  readonly damaged?: boolean;
}

export async function eraseCommand(userId: string, options: EraseOptions): Promise<void> {
  if (!/^[1-9]\d{16,19}$/.test(userId)) {
    throw new HostError(
      'That is not a user id, which is a number of 17 to 20 digits. In Discord, turn on Developer Mode, then right-click the member and choose Copy User ID.',
    );
  }
  const config = configure();
  const { store: location } = config;
  // Opening it would create it.
  if (location.kind === 'sqlite' && !existsSync(location.path)) {
    throw new HostError(`There is no store at ${location.path}: run this in the bot's folder, or set STORE_URL.`);
  }
  const loaded = (await loadLibrary(config))?.games ?? [];
  const backend = await openBackend(location);
  try {
    await eraseMember(backend, storeName(location), userId, loaded, options);
  } catch (cause) {
    if (!(cause instanceof StoreError)) throw cause;
    throw new HostError(`The erasure did not finish. ${cause.message}. Run this command again.`, { cause });
  } finally {
    await backend.close();
  }
}

async function eraseMember(
  backend: Backend,
  name: string,
  userId: string,
  loaded: readonly Game[],
  { damaged }: EraseOptions,
): Promise<void> {
  // These load the games, which draw, and so must wait for `configure`.
  const { COLLECTIONS } = await import('../collections.js');
  const { GAMES } = await import('../games/index.js');
  const { Manager } = await import('../manager/manager.js');
  const { erase, recordsNaming } = await import('../manager/members/erasure/erase.js');
  const { requestErasure } = await import('../manager/members/erasure/record.js');

  const store = new Store(backend, COLLECTIONS);
  const manager = new Manager(store, [...GAMES, ...loaded]);
  await migrate(store);
  const found = await recordsNaming(manager, userId);
  // Even with nothing found, the files may hold records that were deleted earlier.
  await requestErasure(manager, userId);
  const erased = await erase(manager, userId);
  const left = await recordsNaming(manager, userId);
  if (left.length > 0 && !damaged) {
    throw new HostError(
      `${userId} is erased, except from these records, which are damaged or from a newer release:\n  ${left.join('\n  ')}\nMend them and run this again, or add --damaged to remove them whole, for everyone in them.`,
    );
  }
  if (left.length > 0) await removeWhole(backend, store, left, userId);

  if (found.length === 0) console.log(`${name} holds no record of ${userId}: check the id, and STORE_URL.`);
  else console.log(`${userId} is erased from ${name}. The bot will announce any resignation, and rename its threads.`);
  if (erased?.purged === false) console.log('The file is large, so its rewrite waits for the bot’s next start.');
  if (store.shared)
    console.log('The database’s own files keep old data until they are rewritten: see docs/host-privacy.md.');
}

/** What points to a record is worked out from its data, so for one that cannot be read it has to be searched for. */
async function removeWhole(backend: Backend, store: Store, keys: readonly string[], userId: string): Promise<void> {
  const remove = async (key: string): Promise<unknown> =>
    backend.commit([{ key, expected: await backend.get(key), next: undefined, wakeAt: undefined }]);
  for await (const [key] of store.entries(makeKey(INDEXES, [''])))
    if (parseKey(key).id.includes(userId)) await remove(key);
  // The links go last, so that a run that is cut short leaves the next one something to find.
  for (const key of [...keys, ...keys.map((each) => makeKey(LINKS, [userId, each]))]) await remove(key);
  await store.purge();
}
