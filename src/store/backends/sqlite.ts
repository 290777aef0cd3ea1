import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import PQueue from 'p-queue';
import { type Backend, type Change, type Entry, pagesOf } from './backend.js';
import { grouped } from './grouped.js';
import { plainKeyv } from './keyv.js';
import { purging } from './sqlite-purge.js';

const BUSY_TIMEOUT_MS = 5000;
const STALE = 'stale record';
const WAKE_AT = "(CASE WHEN json_valid(value) THEN json_extract(value, '$.wakeAt') END)";

/** One commit that adds a record as large as a long match and takes it away again, so that a full disk refuses it too. */
const FILLER = ' '.repeat(16 * 1024);
const PROBE: readonly Change[] = [
  { key: 'probe', expected: undefined, next: FILLER, wakeAt: undefined },
  { key: 'probe', expected: FILLER, next: undefined, wakeAt: undefined },
];

const SET_UP = [
  'PRAGMA journal_mode = WAL',
  // A move that was shown must outlive a power cut as well as a crash.
  'PRAGMA synchronous = FULL',
  'PRAGMA secure_delete = ON',
  `CREATE INDEX IF NOT EXISTS keyv_wake ON keyv ${WAKE_AT} WHERE ${WAKE_AT} IS NOT NULL`,
  // All channels share one connection, so BEGIN would mix their writes. Through this view a commit is one statement.
  'CREATE TEMP VIEW swap (key, expected, next) AS SELECT NULL, NULL, NULL WHERE 0',
  `CREATE TEMP TRIGGER apply_swap INSTEAD OF INSERT ON swap BEGIN
     SELECT RAISE(ABORT, '${STALE}') WHERE (SELECT value FROM keyv WHERE key = NEW.key) IS NOT NEW.expected;
     DELETE FROM keyv WHERE key = NEW.key AND NEW.next IS NULL;
     UPDATE keyv SET value = NEW.next WHERE key = NEW.key AND NEW.next IS NOT NULL;
     INSERT INTO keyv SELECT NEW.key, NEW.next WHERE NEW.expected IS NULL AND NEW.next IS NOT NULL;
   END`,
];

export async function openSqlite(path: string): Promise<Backend> {
  await createPrivately(path);
  const adapter = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: BUSY_TIMEOUT_MS });
  const keyv = plainKeyv(adapter);
  // One statement at a time: the driver would otherwise block the event loop on the lock of one that waits for the disk.
  const statements = new PQueue({ concurrency: 1 });
  const query = async <Row>(sql: string, ...values: unknown[]): Promise<Row[]> =>
    (await statements.add(() => adapter.query(sql, ...values))) as Row[];
  for (const statement of SET_UP) await query(statement);

  async function swap(changes: readonly Change[]): Promise<boolean> {
    const rows = changes.map(() => '(?, ?, ?)').join(', ');
    const values = changes.flatMap(({ key, expected, next }) => [key, expected ?? null, next ?? null]);
    try {
      await query(`INSERT INTO swap VALUES ${rows}`, values);
      return true;
    } catch (error) {
      if (error instanceof Error && error.message.includes(STALE)) return false;
      throw error;
    }
  }

  return {
    get: grouped(async (keys: string[]) => {
      const texts = await statements.add(() => keyv.getMany<string>(keys));
      return (_, index) => texts[index];
    }),

    // A group shares one wait for the disk. One stale commit undoes it all, and then each is tried alone.
    commit: grouped(async (commits: (readonly Change[])[]) => {
      const saved = await swap(commits.flat());
      return (changes) => saved || (commits.length > 1 && swap(changes));
    }),

    async range(after, before, limit, descending): Promise<Entry[]> {
      const sql = `SELECT key, value FROM keyv WHERE key > ? AND key < ? ORDER BY key ${descending ? 'DESC' : 'ASC'} LIMIT ?`;
      const rows = await query<{ key: string; value: string }>(sql, after, before, limit);
      return rows.map(({ key, value }) => [key, value]);
    },

    async count(after, before): Promise<number> {
      const sql = 'SELECT count(*) AS keys FROM keyv WHERE key > ? AND key < ?';
      const [row] = await query<{ keys: number }>(sql, after, before);
      return row?.keys ?? 0;
    },

    async *snapshot(): AsyncGenerator<Entry> {
      // In WAL mode, a transaction keeps seeing the file as it first read it, and holds up no writer.
      await query('BEGIN');
      try {
        yield* pagesOf(this as Backend, '');
      } finally {
        await query('COMMIT');
      }
    },

    async due(time, limit): Promise<string[]> {
      const sql = `SELECT key FROM keyv WHERE ${WAKE_AT} <= ? ORDER BY ${WAKE_AT} LIMIT ?`;
      return (await query<{ key: string }>(sql, time, limit)).map(({ key }) => key);
    },

    ...purging(query, BUSY_TIMEOUT_MS),

    probe: async () => void (await swap(PROBE)),

    close: () => statements.add(() => keyv.disconnect()),
  };
}

/** The store holds hands and seeds. SQLite gives its log the mode of the file, and an existing file keeps its host's choice. */
export async function createPrivately(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(path, '', { flag: 'wx', mode: 0o600 }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
}
