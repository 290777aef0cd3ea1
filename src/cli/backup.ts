import { existsSync } from 'node:fs';
import { HostError } from '../host-error.js';
import { openBackend, storeName } from '../store/backends/open.js';
import { backUp, restore } from '../store/backup.js';
import { configure } from './process.js';

export async function backupCommand(file: string): Promise<void> {
  const { store } = configure();
  // Opening it would create it.
  if (store.kind === 'sqlite' && !existsSync(store.path)) {
    throw new HostError(`There is no store at ${store.path}: run this in the bot's folder, or set STORE_URL.`);
  }
  const backend = await openBackend(store);
  await backUp(backend, file).finally(() => backend.close());
  console.log(`${storeName(store)} is backed up in ${file}. It holds the hands of running games: keep it private.`);
}

export async function restoreCommand(file: string): Promise<void> {
  const { store } = configure();
  const records = await restore(() => openBackend(store), file);
  console.log(`${records} records were restored into ${storeName(store)}.`);
}
