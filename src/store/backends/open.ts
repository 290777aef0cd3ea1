import { createRequire } from 'node:module';
import type { Config } from '../../config.js';
import { HostError } from '../../host-error.js';
import type { Backend } from './backend.js';
import type { PostgresBackend } from './postgres.js';
import type { RedisBackend } from './redis.js';

export async function openBackend(location: Config['store']): Promise<Backend> {
  if (location.kind === 'redis') return openRedisBackend(location);
  if (location.kind === 'postgres') return openPostgresBackend(location);
  requireSqliteBinary();
  const { openSqlite } = await import('./sqlite.js');
  return openSqlite(location.path).catch(cannotOpen(location.path));
}

/** Keeps other bots off an SQLite store until this process ends. Anything else may still open it. */
export async function lockStore(location: Config['store']): Promise<void> {
  if (location.kind !== 'sqlite') return;
  requireSqliteBinary();
  const { lockSqlite } = await import('./sqlite-lock.js');
  if (await lockSqlite(location.path).catch(cannotOpen(location.path))) return;
  throw new HostError(
    `Another Tourelle is already running on ${location.path}: stop it first, give this one its own STORE_URL, or move both to PostgreSQL or Redis (docs/scaling.md).`,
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
  const remedy = {
    sqlite: 'make room on its disk, and let this user write to the file and its folder',
    redis: 'point STORE_URL at the primary, and check that it has memory and disk to spare',
    postgres:
      'point STORE_URL at the primary, as the user who owns the schema tourelle, and check that it has disk to spare',
  }[location.kind];
  return backend.probe().then(
    () => undefined,
    (cause: Error) => `${storeName(location)} takes no writes (${cause.message}), so no move can be played: ${remedy}.`,
  );
}

export async function openRedisBackend(
  location: Extract<Config['store'], { kind: 'redis' }>,
  setting = 'STORE_URL',
): Promise<RedisBackend> {
  const { openRedis } = await import('./redis.js');
  return openRedis(location.url).catch((cause: Error & { code?: string }) => {
    const why = cause.message || cause.code;
    throw new HostError(
      `${storeName(location)} cannot be reached (${why}): check that it is running, and the address and password in ${setting}.`,
      { cause },
    );
  });
}

export async function openPostgresBackend(
  location: Extract<Config['store'], { kind: 'postgres' }>,
): Promise<PostgresBackend> {
  const { openPostgres } = await import('./postgres.js');
  return openPostgres(location.url).catch((cause: Error & { code?: string }) => {
    if (cause instanceof HostError) throw cause;
    throw new HostError(`${storeName(location)} cannot be opened (${cause.message}): ${postgresRemedy(cause)}.`, {
      cause,
    });
  });
}

function postgresRemedy({ code, message }: Error & { code?: string }): string {
  if (code === '42501') return 'connect as the owner of the database, or of its schema tourelle (docs/hosting.md)';
  if (code === '25006') return 'point STORE_URL at the primary';
  if (code === '3D000') return 'create the database, or correct its name in STORE_URL';
  if (/password must be a/.test(message))
    return 'it asks for a password, so put one in STORE_URL, or set PGPASSWORD in the environment (not in .env)';
  // An alert is the server's refusal of our certificate.
  if (/client certificate|certificate authentication|alert (unknown ca|.*certificate)/.test(message))
    return 'check the user, sslcert and sslkey in STORE_URL (docs/hosting.md)';
  if (/certificate|SSL|TLS|encryption/.test(message))
    return 'check the user, sslmode and sslrootcert in STORE_URL (docs/hosting.md)';
  return 'check that it is running, and the address, user and password in STORE_URL';
}

/** Without its password. */
export function storeName(location: Config['store']): string {
  if (location.kind === 'sqlite') return location.path;
  const { host, pathname, searchParams } = new URL(location.url);
  return location.kind === 'redis'
    ? `Redis at ${host}`
    : `PostgreSQL at ${searchParams.get('host') || host}${pathname}`;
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
