import { createRequire } from 'node:module';
import type { Config } from '../../config.js';
import { HostError } from '../../host-error.js';
import type { Backend } from './backend.js';
import type { RedisBackend } from './redis.js';

export async function openBackend(location: Config['store']): Promise<Backend> {
  if (location.kind === 'redis') return openRedisBackend(location);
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

export async function openRedisBackend(location: Extract<Config['store'], { kind: 'redis' }>): Promise<RedisBackend> {
  const { openRedis } = await import('./redis.js');
  return openRedis(location.url).catch((cause: Error & { code?: string }) => {
    const why = cause.message || cause.code;
    throw new HostError(
      `${storeName(location)} cannot be reached (${why}): check that it is running, and the address and password in STORE_URL.`,
      { cause },
    );
  });
}

/** Without its password. */
export function storeName(location: Config['store']): string {
  return location.kind === 'sqlite' ? location.path : `Redis at ${new URL(location.url).host}`;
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
