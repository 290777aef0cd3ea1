import { createRequire } from 'node:module';
import type { Config } from '../config.js';
import { HostError } from '../host-error.js';
import type { Backend } from './backend.js';

export async function openBackend(location: Config['store']): Promise<Backend> {
  requireSqliteBinary();
  const { openSqlite } = await import('./sqlite.js');
  try {
    return await openSqlite(location.path);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new HostError(
      `The store ${location.path} cannot be opened (${cause}): set STORE_URL to an SQLite file in a folder that this user may write to.`,
    );
  }
}

/** An install that ran no scripts leaves the package without its binary. */
function requireSqliteBinary(): void {
  try {
    createRequire(createRequire(import.meta.url).resolve('@keyv/sqlite'))('sqlite3');
  } catch (cause) {
    throw new HostError(
      'SQLite was not set up: install Tourelle again with --allow-scripts=sqlite3, or run npm rebuild sqlite3.',
      { cause },
    );
  }
}
