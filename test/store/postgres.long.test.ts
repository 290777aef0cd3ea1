import { join } from 'node:path';
import { Client } from 'pg';
import { expect, onTestFinished } from 'vitest';
import { openBackend, whyUnwritable } from '../../src/store/backends/open.js';
import { backUp, restore } from '../../src/store/backup.js';
import { postgresDatabases, postgresTest } from '../support/postgres.js';
import { hasRedis, redisTest } from '../support/redis.js';
import { tempFolder } from '../support/server.js';
import { connect, emptyStore, entriesOf, fromBackup, migrated } from '../upgrade/release.js';

const database = postgresDatabases();

async function open(url) {
  const backend = await openBackend({ kind: 'postgres', url });
  onTestFinished(backend.close);
  return backend;
}

/** A transaction that stays open until it is ended. */
async function holding(url, sql) {
  const client = new Client(url);
  await client.connect();
  await client.query(`BEGIN; ${sql}`);
  onTestFinished(() => client.end());
  return client;
}

for (const isolation of ['read committed', 'serializable']) {
  postgresTest(`under ${isolation}, six start at once and each race has one winner, with no deadlock`, async () => {
    const { url, name, query } = await database();
    await query(`ALTER DATABASE ${name} SET default_transaction_isolation = '${isolation}'`);
    // A deadlock would then outlast the commit's own patience, and show as an error.
    await query(`ALTER DATABASE ${name} SET deadlock_timeout = '1min'`);
    const backends = await Promise.all(Array.from({ length: 6 }, () => open(url)));
    const winners = async (race) => (await Promise.all(backends.map(race))).filter(Boolean).length;
    for (let round = 0; round < 10; round++) {
      const keys = backends.map((_, index) => `${round}/${index}`);
      // Each writes its own key, provided that the others stay absent.
      const alone = (own) =>
        [...keys.slice(own), ...keys.slice(0, own)].map((key, at) => ({ key, next: at ? undefined : 'x' }));
      expect(await winners((backend, own) => backend.commit(alone(own)))).toBe(1);
      const entries = await backends[0].range(`${round}/`, `${round}/~`, 10);
      expect(entries).toHaveLength(1);
      const [[key]] = entries;
      expect(await winners((backend, own) => backend.commit([{ key, expected: 'x', next: `${own}` }]))).toBe(1);
      expect(await winners((backend) => backend.claim(`${round}`))).toBe(1);
    }
  });
}

postgresTest('keys are in the order of their bytes, whatever the database’s collation', async () => {
  const { url } = await database("LOCALE_PROVIDER icu ICU_LOCALE 'en' TEMPLATE template0");
  const backend = await open(url);
  const keys = ['a', 'a\0', 'a\x01', 'a\x02', 'a-b', 'a/B', 'a/_', 'a/a', 'a0', 'aB', 'ab'];
  await backend.commit(keys.map((key) => ({ key, next: '' })));
  expect((await backend.range('', '~', 20)).map(([key]) => key)).toEqual(keys);
  expect(await backend.keys('', '~', 20, false)).toEqual(keys);
  expect(await backend.keys('a', 'a-b', 2, true)).toEqual(['a\x02', 'a\x01']);
  expect(await backend.count('a/', 'a/~')).toBe(3);
});

postgresTest('a database that cannot hold every letter is refused, and one that converts nothing is used', async () => {
  const latin = await database("ENCODING 'LATIN1' TEMPLATE template0");
  await expect(open(latin.url)).rejects.toThrow(/encoded in LATIN1.*CREATE DATABASE/);
  const backend = await open((await database("ENCODING 'SQL_ASCII' TEMPLATE template0")).url);
  await backend.commit([{ key: 'a', next: '塔 🎲' }]);
  expect(await backend.get('a')).toBe('塔 🎲');
});

postgresTest('old claims are forgotten, a probe leaves nothing, and damage does not hide a deadline', async () => {
  const { url, query } = await database();
  const backend = await open(url);
  await query("INSERT INTO tourelle.claims VALUES ('old', now()), ('again', now())");
  expect(await backend.claim('again')).toBe(true);
  await backend.probe();
  await expect.poll(() => query('SELECT id FROM tourelle.claims')).toEqual([{ id: 'again' }]);
  await backend.commit([{ key: 'a', next: '{"wakeAt":5}', wakeAt: 5 }]);
  await query("UPDATE tourelle.records SET value = '{'");
  expect([await backend.due(5, 9), await backend.range('', '~', 9)]).toEqual([['a'], [['a', '{']]]);
});

postgresTest('a user is told which rights are lacking, and needs only a schema', async () => {
  const { url, query } = await database();
  await query("CREATE ROLE guest LOGIN PASSWORD 'hunter2'");
  const location = { kind: 'postgres', url: url.replace('//postgres', '//guest') };
  await expect(open(location.url)).rejects.toThrow(/permission denied for database.*connect as the owner/);
  await query('CREATE SCHEMA tourelle AUTHORIZATION guest');
  const backend = await open(location.url);
  expect(await whyUnwritable(backend, location)).toBeUndefined();
  for (const right of ['UPDATE ON tourelle.records', 'DELETE ON tourelle.records', 'INSERT ON tourelle.claims']) {
    await query(`REVOKE ${right} FROM guest`);
    expect(await whyUnwritable(backend, location)).toMatch(/takes no writes \(permission denied.*owns the schema/);
    await query(`GRANT ${right} TO guest`);
  }
  await query('REVOKE SELECT ON tourelle.records FROM guest');
  await expect(open(location.url)).rejects.toThrow(/permission denied for table.*connect as the owner/);
});

postgresTest('a write that is held up is refused for certain; a read gives up; a cut write is uncertain', async () => {
  const { url, name, query } = await database();
  const backend = await open(url);
  const lock = await holding(url, 'LOCK tourelle.records');
  const write = (key) => backend.commit([{ key, next: '1' }]).catch((error) => error);
  const cut = write('cut');
  const end = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1 AND wait_event_type = 'Lock'";
  await expect.poll(() => query(end, [name])).toHaveLength(1);
  expect(await cut).toMatchObject({ uncertain: true });
  const [held] = await Promise.all([write('held'), expect(backend.get('a')).rejects.toThrow(/did not answer in time/)]);
  expect(held).toMatchObject({ uncertain: false, message: expect.stringContaining('lock timeout') });
  await lock.query('COMMIT');
  expect(await backend.range('', '~', 9)).toEqual([]);
});

postgresTest('a backup whose connection is ended fails, and the next one works', async () => {
  const { url, name, query } = await database();
  const backend = await open(url);
  await backend.commit([{ key: 'a', next: '1' }]);
  const snapshot = backend.snapshot();
  await snapshot.next();
  await query(
    'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1 AND pid <> pg_backend_pid()',
    [name],
  );
  await expect(snapshot.next()).rejects.toThrow();
  await backUp(backend, join(tempFolder(), 'backup'));
});

for (const kind of ['sqlite', 'redis']) {
  const name = `a store goes from ${kind} to PostgreSQL and back unchanged`;
  (kind === 'redis' && !hasRedis ? redisTest : postgresTest)(name, async () => {
    const file = join(tempFolder(), 'backup');
    let backend = await connect(await fromBackup(kind));
    await migrated(backend);
    await backend.commit(
      Array.from({ length: 450 }, (_, at) => ({
        key: `k/${at}`,
        next: `{"wakeAt":${at},"data":"é\\u0000"}`,
        wakeAt: at,
      })),
    );
    // Records that are due at the same instant may come in any order.
    const read = async () => [
      await entriesOf(backend),
      await backend.due(300, 999),
      (await backend.due(2 ** 50, 999)).sort(),
    ];
    const before = await read();
    expect(before[2].length).toBeGreaterThan(450);
    for (const next of ['postgres', kind]) {
      await backUp(backend, file);
      const store = await emptyStore(next);
      expect(await restore(store.open, file)).toBe(before[0].length);
      await expect(restore(store.open, file)).rejects.toThrow(/not empty/);
      backend = await connect(store);
      expect(await read()).toEqual(before);
    }
  });
}
