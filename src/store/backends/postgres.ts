import { KeyvPostgres } from '@keyv/postgres';
import type { StoreError } from '../errors.js';
import { type Backend, type Change, type Entry, pagesOf } from './backend.js';
import { grouped } from './grouped.js';
import { plainKeyv } from './keyv.js';
import { connectPostgres, type Query } from './postgres-connection.js';
import { setUp } from './postgres-schema.js';

const CLAIM_S = 60;
const SERIALIZATION_FAILURE = '40001';

// A claim matters only for the moment in which processes race, so it does not wait for the disk.
const CLAIM = `
INSERT INTO tourelle.claims SELECT $1::text, now() + interval '${CLAIM_S} s'
WHERE $1::text IS NOT NULL AND set_config('synchronous_commit', 'off', true) = 'off'
ON CONFLICT (id) DO UPDATE SET expires = excluded.expires WHERE claims.expires < now() RETURNING id`;
const FORGET_CLAIMS = `
DELETE FROM tourelle.claims WHERE id IN (SELECT id FROM tourelle.claims WHERE expires < now() FOR UPDATE SKIP LOCKED)`;

/** Each kind of write, since each is a right of its own. */
const PROBE: readonly Change[] = [
  { key: 'probe', expected: undefined, next: '1', wakeAt: undefined },
  { key: 'probe', expected: '1', next: '2', wakeAt: undefined },
  { key: 'probe', expected: '2', next: undefined, wakeAt: undefined },
];

export interface PostgresBackend extends Backend {
  keys: NonNullable<Backend['keys']>;
  /** The server's settings of these names. */
  settings(...names: string[]): Promise<Record<string, string>>;
}

/** The adapter's own pool is one for the whole process, and ends the process when an idle connection breaks. */
class Adapter extends KeyvPostgres {
  constructor(query: Query) {
    super({ schema: 'tourelle', table: 'records' });
    this.query = query;
  }

  /** Only the adapter's CREATE TABLE comes this way, and `setUp` has made a table with more in it. */
  override async connect(): Promise<Query> {
    return async () => [];
  }
}

export async function openPostgres(url: string): Promise<PostgresBackend> {
  const { query, write, hold, close } = await connectPostgres(url);
  await setUp(query).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const keyv = plainKeyv(new Adapter(query));
  let forgetsClaimsAt = 0;

  async function commit(changes: readonly Change[]): Promise<boolean> {
    // Every process locks its rows in the same order, so no two wait for each other.
    const sorted = changes.toSorted((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
    const texts = (['key', 'expected', 'next'] as const).map((field) =>
      sorted.map((change) => change[field] && escapeNul(change[field])),
    );
    const values = [...texts, sorted.map(({ wakeAt }) => wakeAt)];
    const rows = await write<{ saved: boolean }>('SELECT tourelle.swap($1, $2, $3, $4) AS saved', values).catch(lost);
    return rows[0]?.saved === true;
  }

  return {
    get: grouped(async (keys: string[]) => {
      const texts = await keyv.getMany<string>(keys.map(escapeNul));
      return (_, index) => texts[index] && unescapeNul(texts[index]);
    }),
    commit,
    range: ranging(query),
    close,

    // The index alone answers this. In a large table, each row would be one more page to read.
    async keys(after, before, limit, descending): Promise<string[]> {
      const rows = await query<{ key: string }>(rangeSql('key', descending), [
        escapeNul(after),
        escapeNul(before),
        limit,
      ]);
      return rows.map(({ key }) => unescapeNul(key));
    },

    async count(after, before): Promise<number> {
      const sql = 'SELECT count(*) AS keys FROM tourelle.records WHERE key > $1 AND key < $2';
      const [row] = await query<{ keys: string }>(sql, [after, before].map(escapeNul));
      return Number(row?.keys);
    },

    async due(time, limit): Promise<string[]> {
      const sql = 'SELECT key FROM tourelle.records WHERE wake_at <= $1 ORDER BY wake_at LIMIT $2';
      return (await query<{ key: string }>(sql, [time, limit])).map(({ key }) => unescapeNul(key));
    },

    async *snapshot(): AsyncGenerator<Entry> {
      const held = await hold();
      try {
        // It keeps seeing the table as it first read it, and holds up no writer.
        await held.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
        yield* pagesOf({ range: ranging(held.query) }, '');
        await held.query('COMMIT');
      } finally {
        held.release();
      }
    },

    async claim(id): Promise<boolean> {
      if (performance.now() >= forgetsClaimsAt) {
        forgetsClaimsAt = performance.now() + CLAIM_S * 1000;
        query(FORGET_CLAIMS).catch(() => undefined);
      }
      return (await write(CLAIM, [escapeNul(id)]).catch(lost)).length > 0;
    },

    async probe(): Promise<void> {
      await query(CLAIM, [null]);
      await commit(PROBE).catch((error: StoreError) => Promise.reject(error.cause));
    },

    async settings(...names): Promise<Record<string, string>> {
      const sql = 'SELECT name, current_setting(name) AS value FROM unnest($1::text[]) AS name';
      const rows = await query<{ name: string; value: string }>(sql, [names]);
      return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
    },
  };
}

function rangeSql(columns: string, descending = false): string {
  return `SELECT ${columns} FROM tourelle.records WHERE key > $1 AND key < $2 ORDER BY key ${descending ? 'DESC' : 'ASC'} LIMIT $3`;
}

function ranging(query: Query): Backend['range'] {
  return async (after, before, limit, descending) => {
    const sql = rangeSql('key, value', descending);
    const rows = await query<{ key: string; value: string }>(sql, [escapeNul(after), escapeNul(before), limit]);
    return rows.map(({ key, value }) => [unescapeNul(key), unescapeNul(value)]);
  };
}

/** A database whose default isolation is stricter tells the loser of a race with an error. */
function lost(error: StoreError): never[] {
  if ((error.cause as { code?: string }).code === SERIALIZATION_FAILURE) return [];
  throw error;
}

/** PostgreSQL's text cannot hold NUL. This spelling keeps the order of keys, and changes nothing in JSON. */
function escapeNul(text: string): string {
  return text.replaceAll('\x01', '\x01\x03').replaceAll('\0', '\x01\x02');
}

function unescapeNul(text: string): string {
  return text.replaceAll('\x01\x02', '\0').replaceAll('\x01\x03', '\x01');
}
