import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { COLLECTIONS } from '../../src/collections.js';
import { migrate } from '../../src/store/migrations/index.js';
import { RETIRED } from '../../src/store/migrations/retired.js';
import { makeRecord, parseKey, parseRecord } from '../../src/store/record.js';
import { Store } from '../../src/store/store.js';
import { expectReplays } from '../upgrade/play-on.js';
import { connect, emptyStore, entriesOf } from '../upgrade/release.js';
import { writeSample } from './write-sample.js';

const FOLDER = fileURLToPath(new URL('samples/', import.meta.url));
const SAMPLES = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
const UNRELEASED = 'unreleased.jsonl';
const REWRITE = `If the format is unreleased, rewrite ${UNRELEASED}: see test/store/samples/README.md`;
const KINDS = [...COLLECTIONS, ...RETIRED];

if (process.env.WRITE_SAMPLE) test(`${UNRELEASED} is rewritten`, () => writeSample(join(FOLDER, UNRELEASED)));

/** A sample is a whole store: a backup, or one `{ key, record }` a line. Gives each `[key, text]`. */
function sampleEntries(name) {
  return readFileSync(join(FOLDER, name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((line) => (line.key ? [line.key, JSON.stringify(line.record)] : line))
    .filter(Array.isArray);
}

const collectionOf = (key) => KINDS.find(({ name }) => name === parseKey(key).name);

test('every format of every collection has a sample', () => {
  const stored = SAMPLES.flatMap(sampleEntries).map(
    ([key, text]) => `${parseKey(key).name} ${JSON.parse(text).format}`,
  );
  const known = KINDS.flatMap(({ name, format }) =>
    Array.from({ length: format }, (_, index) => `${name} ${index + 1}`),
  );
  expect(new Set(stored), REWRITE).toEqual(new Set(known));
});

test.each(SAMPLES)('%s opens whole, and its matches replay', async (sample) => {
  const entries = sampleEntries(sample);
  for (const [key, text] of entries) {
    const collection = collectionOf(key);
    const { format, data } = JSON.parse(text);
    const read = parseRecord(collection, key, text);
    // test/upgrade compares earlier formats field by field.
    if (format === collection.format) expect(read, key).toEqual(data);
  }

  const backend = await connect(await emptyStore('sqlite'));
  await backend.commit(entries.map(([key, next]) => ({ key, next })));
  await migrate(new Store(backend, COLLECTIONS));
  const migrated = await entriesOf(backend);
  expect(migrated.filter(([key]) => RETIRED.includes(collectionOf(key)))).toEqual([]);
  const matches = migrated.filter(([key]) => key.startsWith('match/'));
  expect(matches).toHaveLength(entries.filter(([, text]) => text.includes('"moves":')).length);
  for (const [key, text] of matches) expectReplays(parseRecord(collectionOf(key), key, text));
});

test(`${UNRELEASED} is what this code would write`, () => {
  for (const [key, text] of sampleEntries(UNRELEASED)) {
    const collection = collectionOf(key);
    const written = makeRecord(collection, parseRecord(collection, key, text));
    expect(JSON.parse(written), REWRITE).toEqual(JSON.parse(text));
  }
});
