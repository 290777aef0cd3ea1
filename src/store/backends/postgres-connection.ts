import pTimeout from 'p-timeout';
import { DatabaseError, Pool, type PoolClient, type PoolConfig } from 'pg';
import { StoreError } from '../errors.js';
import { readAddress } from './postgres-address.js';

const TIMEOUT_MS = 5000;
const MAX_CONNECTIONS = 5;
/** Long enough to outlast the pauses of a quiet game, and short of the limits of routers that drop idle connections. */
const IDLE_MS = 60_000;

export type Query = <Row>(sql: string, values?: unknown[]) => Promise<Row[]>;

/** Nothing is kept in a session (no settings, locks or named statements), so a transaction pooler may stand between. */
export interface PostgresConnection {
  readonly query: Query;
  /** As `query`, but it fails with a StoreError that says whether the write may have been made. */
  readonly write: Query;
  /** One connection, for a transaction. Releasing it ends the connection, and so the transaction. */
  hold(): Promise<{ readonly query: Query; release(): void }>;
  close(): Promise<void>;
}

export async function connectPostgres(url: string): Promise<PostgresConnection> {
  const { settings, tlsOptional } = readAddress(url);
  const pool = await openPool(settings).catch((error: Error) => {
    if (!tlsOptional || !error.message.includes('does not support SSL')) throw error;
    return openPool({ ...settings, ssl: false });
  });

  async function once<Row>(client: PoolClient, sql: string, values?: unknown[]): Promise<Row[]> {
    try {
      const rows = await ask<Row>(client, sql, values);
      client.release();
      return rows;
    } catch (error) {
      // It may be cut off, or lead to a server that is no longer the primary.
      client.release(true);
      throw error;
    }
  }

  return {
    query: async (sql, values) => once(await pool.connect(), sql, values),

    async write<Row>(sql: string, values?: unknown[]): Promise<Row[]> {
      let sent = false;
      try {
        const client = await pool.connect();
        sent = true;
        return await once<Row>(client, sql, values);
      } catch (error) {
        throw new StoreError(error, sent && !isRolledBack(error));
      }
    },

    async hold() {
      const client = await pool.connect();
      return { query: (sql, values) => ask(client, sql, values), release: () => client.release(true) };
    },

    close: async () => (pool.ending ? undefined : pool.end()),
  };
}

async function openPool(settings: PoolConfig): Promise<Pool> {
  const pool = new Pool({
    ...settings,
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: TIMEOUT_MS,
    idleTimeoutMillis: IDLE_MS,
    keepAlive: true,
  });
  // The pool replaces a connection that the server ends, idle or held. Unheard, the events would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    // Where a name has several addresses, the error has no message of its own.
    throw error instanceof AggregateError ? error.errors[0] : error;
  }
}

/** A server that is cut off does not always close the connection. */
async function ask<Row>(client: PoolClient, sql: string, values?: unknown[]): Promise<Row[]> {
  const message = 'PostgreSQL did not answer in time';
  return (await pTimeout(client.query(sql, values), { milliseconds: TIMEOUT_MS, message })).rows;
}

/** An error that ends the connection, or that a pooler reports (class 08), can come after the commit. */
function isRolledBack(error: unknown): boolean {
  return error instanceof DatabaseError && error.severity === 'ERROR' && !error.code?.startsWith('08');
}
