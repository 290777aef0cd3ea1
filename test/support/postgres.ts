import { afterAll, onTestFinished, test } from 'vitest';
import { launchPostgres, POSTGRES_BIN } from '../../bench/postgres-server.js';

/** A test that is skipped, and says why, where PostgreSQL is not installed. */
export function postgresTest(name, body, timeout = 240_000) {
  test.skipIf(!POSTGRES_BIN)(POSTGRES_BIN ? name : `${name} (needs PostgreSQL)`, body, timeout);
}

/** A real server of this test's own, for a test that stops it or changes its settings. */
export async function startPostgres(settings = {}) {
  const postgres = await launchPostgres(settings);
  onTestFinished(postgres.remove);
  return postgres;
}

/** Call it at the top of a file. What it returns makes an empty database, on one server for the whole file. */
export function postgresDatabases() {
  let launching: ReturnType<typeof launchPostgres> | undefined;
  let count = 0;
  afterAll(async () => (await launching)?.remove());
  return async (options = '') => {
    launching ??= launchPostgres({ fsync: 'off' });
    const [postgres, name] = [await launching, `games${++count}`];
    await postgres.query(`CREATE DATABASE ${name} ${options}`);
    return {
      name,
      url: postgres.url.replace(/postgres$/, name),
      query: (sql, values?) => postgres.query(sql, values, name),
    };
  };
}
