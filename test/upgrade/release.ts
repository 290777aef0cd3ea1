import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { onTestFinished, test } from 'vitest';
import { COLLECTIONS } from '../../src/collections.js';
import { loadConfig } from '../../src/config.js';
import { pagesOf } from '../../src/store/backends/backend.js';
import { openBackend } from '../../src/store/backends/open.js';
import { restore } from '../../src/store/backup.js';
import { migrate } from '../../src/store/migrations/index.js';
import { Store } from '../../src/store/store.js';
import { postgresTest, startPostgres } from '../support/postgres.js';
import { redisTest, startRedis } from '../support/redis.js';
import { tempFolder } from '../support/server.js';

const sample = (name) => fileURLToPath(new URL(`../store/samples/74cadfe/${name}`, import.meta.url));
const unzipped = (name) => gunzipSync(readFileSync(sample(name)));

export const BACKUP = sample('backup.jsonl');
export const MANIFEST = JSON.parse(readFileSync(sample('manifest.json'), 'utf8'));
export const EXPORTS = JSON.parse(unzipped('exports.json.gz').toString());

/** Every `[key, text]` that the release stored. */
export const ENTRIES = readFileSync(BACKUP, 'utf8')
  .trim()
  .split('\n')
  .slice(1, -1)
  .map((line) => JSON.parse(line));

/** The release's records of one kind. */
export function released(name) {
  return ENTRIES.filter(([key]) => key.startsWith(`${name}/`)).map(([key, text]) => ({
    id: key.split('/').slice(1),
    ...JSON.parse(text),
  }));
}

/** The release's record of the channel that has this name in the manifest. */
export function releasedTable(name) {
  return released('table').find(({ id }) => id[1] === MANIFEST.channels[name].id).data;
}

/** An empty store, with the folder and the settings that lead to it. */
export async function emptyStore(kind) {
  const folder = tempFolder();
  const start = { redis: startRedis, postgres: startPostgres }[kind];
  const env = start ? { STORE_URL: (await start()).url } : {};
  const location = loadConfig(env, folder).store;
  return { folder, env, location, open: () => openBackend(location) };
}

async function fromFile() {
  const store = await emptyStore('sqlite');
  mkdirSync(dirname(store.location.path));
  writeFileSync(store.location.path, unzipped('tourelle.sqlite.gz'));
  return store;
}

export async function fromBackup(kind, file = BACKUP) {
  const store = await emptyStore(kind);
  await restore(store.open, file);
  return store;
}

/** The ways in which a host can come by the release's records. Each has the `test` that suits it. */
export const SOURCES = [
  { name: 'the SQLite file', test, load: fromFile },
  { name: 'the backup, in SQLite', test, load: () => fromBackup('sqlite') },
  { name: 'the backup, in Redis', test: redisTest, load: () => fromBackup('redis') },
];

export const KINDS = [
  { kind: 'sqlite', test },
  { kind: 'redis', test: redisTest },
];

/** For long tests: a PostgreSQL server takes over a second to make. */
export const LONG_SOURCES = [
  ...SOURCES,
  { name: 'the backup, in PostgreSQL', test: postgresTest, load: () => fromBackup('postgres') },
];
export const LONG_KINDS = [...KINDS, { kind: 'postgres', test: postgresTest }];

/** A connection that lasts as long as the test. */
export async function connect(store) {
  const backend = await store.open();
  onTestFinished(() => backend.close());
  return backend;
}

export async function entriesOf(backend, prefix = '') {
  const entries = [];
  for await (const entry of pagesOf(backend, prefix)) entries.push(entry);
  return entries;
}

export async function migrated(backend, log) {
  await migrate(new Store(backend, COLLECTIONS), log);
  return entriesOf(backend);
}
