import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import { openSqlite } from '../../src/store/backends/sqlite.js';
import type { Database } from './database.js';

export async function sqliteIn(folder: string): Promise<Database> {
  const path = join(folder, 'games.sqlite');
  const url = `sqlite://${path}`;
  const backend = await openSqlite(path);
  const other = new KeyvSqlite({ uri: url, busyTimeout: 30_000 });
  return {
    url,
    backend,

    async lock() {
      await other.query('BEGIN IMMEDIATE');
      return () => other.query('COMMIT');
    },

    // The kernel refuses to let the journal grow, in the middle of some commit. Without `prlimit`, a trigger refuses.
    async fill(life, random) {
      const limit = (bytes: number | 'unlimited'): boolean =>
        spawnSync('prlimit', [`--pid=${life.pid}`, `--fsize=${bytes}:`]).status === 0;
      await other.query('PRAGMA wal_checkpoint(TRUNCATE)');
      if (limit(40_000 + random.below(60_000))) return () => life.alive && limit('unlimited');
      await other.query("CREATE TRIGGER is_full BEFORE UPDATE ON keyv BEGIN SELECT RAISE(ABORT, 'disk full'); END");
      return () => other.query('DROP TRIGGER is_full');
    },

    async close() {
      await Promise.all([backend.close(), other.close()]);
    },
  };
}
