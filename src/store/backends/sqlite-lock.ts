import { realpath } from 'node:fs/promises';
import { KeyvSqlite } from '@keyv/sqlite';
import { createPrivately } from './sqlite.js';

/** Long enough for the system to clear away a process that was just killed. */
const WAIT_MS = 1000;

/** A connection that is garbage-collected lets go of its lock. */
const held: KeyvSqlite[] = [];

/**
 * False if another process has the lock. It is a transaction left open on an empty database beside the store, so the
 * system lifts it however the process ends.
 */
export async function lockSqlite(storePath: string): Promise<boolean> {
  // The store may be named through a link, or not exist yet.
  const path = `${await realpath(storePath).catch(() => storePath)}-lock`;
  await createPrivately(path);
  const lock = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: WAIT_MS });
  // The query below rejects with the same error.
  lock.on('error', () => undefined);
  try {
    await lock.query('BEGIN EXCLUSIVE');
    held.push(lock);
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return false;
    throw error;
  }
}
