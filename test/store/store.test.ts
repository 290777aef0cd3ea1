import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { openBackend } from '../../src/store/backends/open.js';
import { backUp, restore } from '../../src/store/backup.js';
import { StoreError, UnreadableRecord } from '../../src/store/errors.js';
import { Store } from '../../src/store/store.js';
import { postgresDatabases, postgresTest } from '../support/postgres.js';
import { redisTest, startRedis } from '../support/redis.js';
import { tempFolder } from '../support/server.js';

const COUNTS = { name: 'count', format: 1, schema: z.number() };
const ALARMS = { name: 'alarm', format: 1, schema: z.number(), wakeAt: (time) => time };
const TEAMS = { name: 'team', format: 1, schema: z.array(z.string()), people: (members) => members };

const database = postgresDatabases();
const PLACES = {
  sqlite: async () => ({ kind: 'sqlite', path: join(tempFolder(), 'deep', 'store.sqlite') }),
  redis: async () => ({ kind: 'redis', url: (await startRedis()).url }),
  postgres: async () => ({ kind: 'postgres', url: (await database()).url }),
};

async function connect(location) {
  const backend = await openBackend(location);
  onTestFinished(() => backend.close().catch(() => undefined));
  return { location, backend, store: new Store(backend, [TEAMS]) };
}

const restoreInto = (location, file) => restore(() => openBackend(location), file);

async function all(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

describe.each([
  ['sqlite', test],
  ['redis', redisTest],
  ['postgres', postgresTest],
])('%s', (kind, it) => {
  const open = async () => connect(await PLACES[kind]());

  it('a commit is all or nothing', async () => {
    const { backend } = await open();
    expect(
      await backend.commit([
        { key: 'a', next: '1' },
        { key: 'b', next: '1' },
      ]),
    ).toBe(true);
    expect(
      await backend.commit([
        { key: 'a', expected: '1', next: '2' },
        { key: 'b', expected: '0', next: '2' },
      ]),
    ).toBe(false);
    expect(
      await backend.commit([
        { key: 'a', expected: '1' },
        { key: 'b', next: '2' },
      ]),
    ).toBe(false);
    expect(await backend.range('', '~', 10)).toEqual([
      ['a', '1'],
      ['b', '1'],
    ]);
    expect(await backend.range('', '~', 1, true)).toEqual([['b', '1']]);
    expect(await backend.range('', 'b', 10, true)).toEqual([['a', '1']]);
    expect(
      await backend.commit([
        { key: 'a', expected: '1' },
        { key: 'b', expected: '1', next: '塔 🎲' },
      ]),
    ).toBe(true);
    expect(await backend.range('', '~', 10)).toEqual([['b', '塔 🎲']]);
  });

  it('long keys, empty texts and any character are kept as they are', async () => {
    const { backend } = await open();
    const texts = ['', '\0', '\x01\x02', 'NULL', '"{a,b}\\', "'); --", 'k'.repeat(2000)];
    const entries = texts.map((text, index) => [`${index}/${'k'.repeat(text.length)}`, text]);
    expect(await backend.commit(entries.map(([key, next]) => ({ key, next })))).toBe(true);
    expect(await backend.range('', '~', 10)).toEqual(entries);
    expect(await Promise.all(entries.map(([key]) => backend.get(key)))).toEqual(texts);
    expect(await backend.get('0/\0')).toBeUndefined();
    expect(await backend.commit([{ key: '0/', next: 'taken' }])).toBe(false);
    expect(await backend.commit(entries.map(([key, expected]) => ({ key, expected })))).toBe(true);
    expect(await backend.count('', '~')).toBe(0);
  });

  it('two connections that race lose no update', async () => {
    const first = await open();
    const second = await connect(first.location);
    const count = async ({ store }) => {
      for (let round = 0; round < 15; round++) await store.update(COUNTS, ['n'], (old = 0) => old + 1);
    };
    await Promise.all([count(first), count(second)]);
    expect(await first.store.get(COUNTS, ['n'])).toBe(30);
  });

  it('records come due in order, and stop being due when they change', async () => {
    const { store } = await open();
    await store.transact(async (transaction) => {
      for (const time of [30, 10, 20, 40]) transaction.put(ALARMS, [String(time)], time);
      transaction.put(COUNTS, ['n'], 1);
    });
    expect(await store.due(30, 10)).toEqual(['alarm/10', 'alarm/20', 'alarm/30']);
    await store.transact(async (transaction) => {
      transaction.delete(ALARMS, ['10']);
      transaction.put(ALARMS, ['20'], 50);
    });
    expect(await store.due(40, 1)).toEqual(['alarm/30']);
  });

  it('links follow the people of a record', async () => {
    const { store } = await open();
    const linked = async (person) => (await all(store.linkedTo(person))).map(({ id }) => id);
    await store.update(TEAMS, ['red'], () => ['1', '12']);
    await store.update(TEAMS, ['red'], () => ['12', '2']);
    expect([await linked('1'), await linked('12'), await linked('2')]).toEqual([[], [['red']], [['red']]]);
    await store.delete(TEAMS, ['red']);
    expect(await all(store.entries(''))).toEqual([]);
  });

  it('indexes follow their record', async () => {
    const { store } = await open();
    const sized = { ...TEAMS, indexes: ({ length }) => [['size', String(length)]] };
    await store.update(sized, ['north', 'red'], () => ['1']);
    await store.update(sized, ['south', 'blue'], () => ['1', '2']);
    await store.update(sized, ['north', 'red'], () => ['1', '3']);
    expect(await all(store.indexed(['size', '1']))).toEqual([]);
    expect(await all(store.indexed(['size', '2'], ['north']))).toEqual([['north', 'red']]);
  });

  it('a record that could not be read back is not written, and the error quotes none of it', async () => {
    const { store } = await open();
    const saving = store.transact(async (transaction) => {
      transaction.put(COUNTS, ['n'], 1);
      transaction.put(TEAMS, ['red'], ['1', { seed: 'secret' }]);
    });
    await expect(saving).rejects.toThrow(/^An invalid team record was not saved: see 1$/);
    expect(await all(store.entries(''))).toEqual([]);
  });

  it('each collection has its own format', async () => {
    const { store } = await open();
    const doubled = { ...COUNTS, format: 2, upgrade: (count) => 2 * count };
    await store.update(COUNTS, ['n'], () => 4);
    await store.update(TEAMS, ['red'], () => ['1']);
    expect(await store.update(doubled, ['n'], (count) => count + 1)).toBe(9);
    await expect(store.get(COUNTS, ['n'])).rejects.toMatchObject({ why: 'newer' });
    expect([await store.get(doubled, ['n']), await store.get(TEAMS, ['red'])]).toEqual([9, ['1']]);
  });

  it('an unreadable record is not overwritten, even unread, and errors are thrown', async () => {
    const { backend, store } = await open();
    await backend.commit([{ key: 'count/n', next: 'rubble' }]);
    await expect(store.transact(async (transaction) => transaction.put(COUNTS, ['n'], 1))).rejects.toThrow(
      UnreadableRecord,
    );
    expect(await backend.get('count/n')).toBe('rubble');
    await store.close();
    await expect(store.transact(async (transaction) => transaction.put(COUNTS, ['m'], 1))).rejects.toThrow(StoreError);
  });

  it('a backup taken during writes is of one instant, and restores whole', async () => {
    const { location, backend, store } = await open();
    await store.transact(async (transaction) => {
      for (let index = 0; index < 700; index++) transaction.put(ALARMS, [String(index)], index);
    });
    await backend.commit([{ key: 'broken/1', next: '{' }]);
    const reader = (await connect(location)).backend;
    const before = await all(store.entries(''));
    async function* interrupted() {
      let lines = 0;
      for await (const entry of reader.snapshot()) {
        yield entry;
        if (++lines !== 300) continue;
        await store.transact(async (transaction) => {
          for (const id of ['0', '99']) transaction.delete(ALARMS, [id]);
          for (const id of ['1', '98', 'new']) transaction.put(ALARMS, [id], 5000);
        });
      }
    }
    const file = join(tempFolder(), 'backup');
    await backUp({ snapshot: interrupted }, file);
    expect(statSync(file).mode & 0o077).toBe(0);
    const copy = await open();
    const count = await restoreInto(copy.location, file);
    const restored = await all(copy.store.entries(''));
    expect([before, await all(store.entries(''))]).toContainEqual(restored);
    expect([count, (await copy.store.due(9999, 999)).length]).toEqual([restored.length, restored.length - 1]);
    await expect(restoreInto(copy.location, file)).rejects.toThrow(/not empty/);
  });

  it('an empty store never replaces a backup', async () => {
    const { backend, store } = await open();
    const file = join(tempFolder(), 'backup');
    await store.update(COUNTS, ['n'], () => 1);
    await backUp(backend, file);
    const good = readFileSync(file, 'utf8');
    await store.delete(COUNTS, ['n']);
    await expect(backUp(backend, file)).rejects.toThrow(/^The store is empty.*STORE_URL/);
    expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual([good, ['backup']]);
  });
});

test('the SQLite file is in WAL mode', async () => {
  const { location } = await connect(await PLACES.sqlite());
  const database = new KeyvSqlite(`sqlite://${location.path}`);
  expect(await database.query('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  await database.close();
});

test.skipIf(process.platform === 'win32')('only its owner may read a new SQLite store', async () => {
  const { location, store } = await connect(await PLACES.sqlite());
  await store.update(COUNTS, ['n'], () => 1);
  const paths = [dirname(location.path), ...['', '-wal', '-shm'].map((suffix) => location.path + suffix)];
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600, 0o600, 0o600]);
});

test('a bad backup creates no store, and a backup replaces no other file', async () => {
  const { location, backend, store } = await connect(await PLACES.sqlite());
  for (const id of ['a', 'b']) await store.update(COUNTS, [id], () => 1);
  const file = join(tempFolder(), 'backup');
  await expect(backUp(backend, location.path)).rejects.toThrow(/is not a backup/);
  await backUp(backend, file);
  await backUp(backend, file);
  const good = readFileSync(file, 'utf8');
  const empty = await PLACES.sqlite();
  for (const [text, reason] of [
    ['', /not a backup/],
    [good.replace(/\{"lines.*\n/, ''), /cut short/],
    [good.replace('"count/b",', '"count/b'), /damaged at line 3/],
    [good.replace('"tourelleBackup":1', '"tourelleBackup":2'), /newer release/],
  ]) {
    writeFileSync(file, text);
    await expect(restoreInto(empty, file)).rejects.toThrow(reason);
  }
  await expect(restoreInto(empty, `${file}.missing`)).rejects.toThrow(/is not a file/);
  expect(existsSync(empty.path)).toBe(false);
  writeFileSync(file, `\ufeff${good.replaceAll('\n', '\r\n')}`);
  expect(await restoreInto(empty, file)).toBe(2);
});

async function filledRedis() {
  const redis = await startRedis();
  const { backend, store } = await connect({ kind: 'redis', url: redis.url });
  await store.transact(async (transaction) => {
    for (let index = 0; index < 300; index++) transaction.put(COUNTS, [String(index)], index);
  });
  return { redis, backend, store, file: join(tempFolder(), 'backup') };
}

for (const [trouble, setting] of [
  ['is full', 'maxmemory'],
  ['takes no writes at all', 'min-replicas-to-write'],
]) {
  redisTest(`a Redis that ${trouble} is backed up, and a restore into it says why it stopped`, async () => {
    const { redis, backend, store, file } = await filledRedis();
    await redis.call('CONFIG', 'SET', setting, '1');
    await expect(store.update(COUNTS, ['n'], () => 1)).rejects.toMatchObject({ uncertain: false });
    await backUp(backend, file);
    expect(await restoreInto(await PLACES.sqlite(), file)).toBe(300);
    await expect(restoreInto({ kind: 'redis', url: `${redis.url}/1` }, file)).rejects.toThrow(/did not finish.*room/);
  });
}

redisTest('a backup fails if Redis starts taking writes again in the middle of it', async () => {
  const { redis, backend, store } = await filledRedis();
  await redis.call('CONFIG', 'SET', 'min-replicas-to-write', '1');
  const snapshot = backend.snapshot();
  await snapshot.next();
  await redis.call('CONFIG', 'SET', 'min-replicas-to-write', '0');
  await store.delete(COUNTS, ['0']);
  await expect(all(snapshot)).rejects.toThrow(/changed meanwhile/);
});

redisTest('one backup runs at a time, and one that gives up does not hold up the next', async () => {
  const { backend, file } = await filledRedis();
  const snapshot = backend.snapshot();
  await snapshot.next();
  await expect(backUp(backend, file)).rejects.toThrow(/another backup is running/);
  await snapshot.return();
  await expect(backUp(backend, join(file, 'no', 'folder'))).rejects.toThrow(/was not written/);
  await backUp(backend, file);
  expect(await restoreInto(await PLACES.sqlite(), file)).toBe(300);
});
