import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COLLECTIONS } from '../../src/collections.js';
import { GAMES } from '../../src/games/index.js';
import { replay } from '../../src/sdk/replay.js';
import { FORMAT, parseKey, parseRecord } from '../../src/store/record.js';

const FOLDER = new URL('samples/', import.meta.url);
const SAMPLES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.jsonl'))
  .sort();

/** A sample is a whole store: one `{ key, record }` a line. */
function entries(name) {
  return readFileSync(new URL(name, FOLDER), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('every format has a sample, and the latest holds every kind of record', () => {
  expect(SAMPLES).toEqual(Array.from({ length: FORMAT }, (_, index) => `format-${index + 1}.jsonl`));
  const kinds = new Set(entries(SAMPLES.at(-1)).map(({ key }) => parseKey(key).name));
  expect(kinds).toEqual(new Set(COLLECTIONS.map(({ name }) => name)));
});

test.each(SAMPLES)('%s opens whole, and its matches replay', (sample) => {
  for (const { key, record } of entries(sample)) {
    const collection = COLLECTIONS.find(({ name }) => name === parseKey(key).name);
    const data = parseRecord(collection, key, JSON.stringify(record));
    expect(data).toMatchObject(record.data);
    const match = data.match ?? data;
    if (!match.moves) continue;
    const { rules } = GAMES.find(({ id }) => id === match.game);
    expect([...replay(rules, match)].at(-1)).toEqual(match.state);
  }
});
