import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wipedDiskWarning } from '../../src/cli/wiped-disk.js';
import { packagePath } from '../../src/package.js';
import { openBackend, whyUnwritable } from '../../src/store/backends/open.js';
import { redisTest, startRedis } from '../support/redis.js';
import { connect, emptyStore, entriesOf } from '../upgrade/release.js';

const BESIDE_THE_CODE = { kind: 'sqlite', path: packagePath('data/none/tourelle.sqlite') };

test.each(['DYNO', 'K_SERVICE', 'RENDER', 'RAILWAY_ENVIRONMENT_ID', 'FLY_APP_NAME'])(
  '%s warns of SQLite only',
  (sign) => {
    expect(wipedDiskWarning(BESIDE_THE_CODE, { [sign]: '1' })).toMatch(
      new RegExp(`${sign} is set.*lose every game.*Redis`),
    );
    expect(wipedDiskWarning({ kind: 'redis' }, { [sign]: '1' })).toBeUndefined();
    expect(wipedDiskWarning(BESIDE_THE_CODE, { [sign]: '' })).toBeUndefined();
  },
);

test.skipIf(!existsSync('/dev/shm'))('a device of its own is trusted where the host offers volumes', () => {
  const store = { kind: 'sqlite', path: '/dev/shm/none/tourelle.sqlite' };
  expect(wipedDiskWarning(store, { FLY_APP_NAME: 'bot' })).toBeUndefined();
  expect(wipedDiskWarning(store, { DYNO: 'worker.1' })).toMatch(/Heroku/);
});

test('the test of writing leaves no record in SQLite', async () => {
  const backend = await connect(await emptyStore('sqlite'));
  await Promise.all([backend.probe(), backend.probe()]);
  expect(await entriesOf(backend)).toEqual([]);
});

redisTest('a Redis that is full, or takes no writes, is named with the cause', async () => {
  const redis = await startRedis();
  const location = { kind: 'redis', url: redis.url };
  const backend = await connect({ open: () => openBackend(location) });
  for (const [setting, cause] of [
    ['maxmemory', /takes no writes \(OOM/],
    ['min-replicas-to-write', /takes no writes \(NOREPLICAS/],
  ]) {
    await redis.call('CONFIG', 'SET', setting, '1');
    expect(await whyUnwritable(backend, location)).toMatch(cause);
    await redis.call('CONFIG', 'SET', setting, '0');
    expect(await whyUnwritable(backend, location)).toBeUndefined();
  }
  expect(await redis.call('DBSIZE')).toBe(0);
});
