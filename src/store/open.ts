import type { Config } from '../config.js';
import { HostError } from '../host-error.js';
import type { Backend } from './backend.js';
import { openSqlite } from './sqlite.js';

export async function openBackend(location: Config['store']): Promise<Backend> {
  try {
    return await openSqlite(location.path);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new HostError(
      `The store ${location.path} cannot be opened (${cause}): set STORE_URL to an SQLite file in a folder that this user may write to.`,
    );
  }
}
