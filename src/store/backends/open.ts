import { createRequire } from 'node:module';
import type { Config } from '../../config.js';
import { HostError } from '../../host-error.js';
import type { Backend } from './backend.js';
import type { RedisBackend } from './redis.js';

export async function openBackend(location: Config['store']): Promise<Backend> {
  if (location.kind === 'redis') return openRedisBackend(location);
  requireSqliteBinary();
  const { openSqlite } = await import('./sqlite.js');
  return openSqlite(location.path).catch(cannotOpen(location.path));
}

/** Keeps other bots off an SQLite store until this process ends. Anything else may still open it. */
export async function lockStore(location: Config['store']): Promise<void> {
  if (location.kind === 'redis') return;
  requireSqliteBinary();
  const { lockSqlite } = await import('./sqlite-lock.js');
  if (await lockSqlite(location.path).catch(cannotOpen(location.path))) return;
  throw new HostError(
    `Another Tourelle is already running on ${location.path}: stop it first, give this one its own STORE_URL, or move both to Redis (docs/scaling.md).`,
  );
}

function cannotOpen(path: string): (cause: Error) => never {
  return (cause) => {
    throw new HostError(
      `The store ${path} cannot be opened (${cause.message}): set STORE_URL to an SQLite file in a folder that this user may write to.`,
    );
  };
}

/** The cause and the way out, if the store takes no writes. */
export function whyUnwritable(backend: Backend, location: Config['store']): Promise<string | undefined> {
  const remedy =
    location.kind === 'sqlite'
      ? 'make room on its disk, and let this user write to the file and its folder'
      : 'point STORE_URL at the primary, and check that it has memory and disk to spare';
  return backend.probe().then(
    () => undefined,
    (cause: Error) => `${storeName(location)} takes no writes (${cause.message}), so no move can be played: ${remedy}.`,
  );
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
