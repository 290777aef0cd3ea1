import { join } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { StoreError, UnreadableRecord } from '../../src/store/errors.js';
import { openSqlite } from '../../src/store/sqlite.js';
import { Store } from '../../src/store/store.js';
import { tempFolder } from '../support/server.js';

const COUNTS = { name: 'count', schema: z.number() };
const ALARMS = { name: 'alarm', schema: z.number(), wakeAt: (time) => time };

async function open(path = join(tempFolder(), 'deep', 'store.sqlite')) {
  const backend = await openSqlite(path);
  onTestFinished(() => backend.close().catch(() => undefined));
  return { path, backend, store: new Store(backend) };
}

test('a commit is all or nothing', async () => {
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
  expect(
    await backend.commit([
      { key: 'a', expected: '1' },
      { key: 'b', expected: '1', next: '2' },
    ]),
  ).toBe(true);
  expect(await backend.range('', '~', 10)).toEqual([['b', '2']]);
});

test('two connections that race lose no update', async () => {
  const first = await open();
  const second = await open(first.path);
  const count = async ({ store }) => {
    for (let round = 0; round < 15; round++) {
      await store.transact(async (transaction) =>
        transaction.put(COUNTS, ['n'], ((await transaction.get(COUNTS, ['n'])) ?? 0) + 1),
      );
    }
  };
  await Promise.all([count(first), count(second)]);
  expect(await first.store.get(COUNTS, ['n'])).toBe(30);
});

test('records come due in order, and stop being due when they change', async () => {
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

test('an unreadable record is not overwritten, even unread', async () => {
  const { backend, store } = await open();
  await backend.commit([{ key: 'count/n', next: 'rubble' }]);
  await expect(store.transact(async (transaction) => transaction.put(COUNTS, ['n'], 1))).rejects.toThrow(
    UnreadableRecord,
  );
  expect(await backend.get('count/n')).toBe('rubble');
});

test('the file is in WAL mode, and errors are thrown', async () => {
  const { path, store } = await open();
  const database = new KeyvSqlite(`sqlite://${path}`);
  expect(await database.query('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  await database.close();
  await store.close();
  await expect(store.get(COUNTS, ['n'])).rejects.toThrow(StoreError);
});
