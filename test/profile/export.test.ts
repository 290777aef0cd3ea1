import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exportFiles } from '../../src/manager/members/export-files.js';

const LIMIT = 20_000;

function entries(count) {
  return Array.from({ length: count }, (_, index) => ({
    kind: 'archive',
    id: String(index).padStart(5, '0'),
    data: ['é🌻', createHash('sha512').update(String(index)).digest('base64')],
  }));
}

/** Each file, with how many records had been read when it was ready. */
async function filesOf(records, limit = LIMIT) {
  let read = 0;
  async function* source() {
    for (const record of records) {
      read++;
      yield record;
    }
  }
  const files = [];
  for await (const file of exportFiles('1', source(), limit)) files.push({ ...file, read });
  return files;
}

test('an export that fits to the byte is one sorted JSON file, and a larger one is compressed', async () => {
  const records = entries(50);
  const whole = Buffer.from(JSON.stringify({ userId: '1', records }, null, 2));
  const [plain] = await filesOf(records.toReversed(), whole.length);
  expect([plain.name, plain.data.toString()]).toEqual(['tourelle-data.json', whole.toString()]);
  const [zipped] = await filesOf(records, whole.length - 1);
  expect([zipped.name, zipped.isLast]).toEqual(['tourelle-data.json.gz', true]);
  expect(JSON.parse(gunzipSync(zipped.data))).toEqual({ userId: '1', records });
  expect(JSON.parse((await filesOf([]))[0].data)).toEqual({ userId: '1', records: [] });
});

test('a large one comes in whole parts that fit, each before the rest is read', async () => {
  const records = entries(2000);
  const files = await filesOf(records);
  expect(files.map(({ name }) => name)).toEqual(files.map((_, index) => `tourelle-data-${index + 1}.json.gz`));
  expect(files.filter(({ isLast }) => isLast)).toEqual([files.at(-1)]);
  expect(Math.max(...files.map(({ data }) => data.length))).toBeLessThanOrEqual(LIMIT);
  expect(files[0].read).toBeLessThan(400);
  expect(files.flatMap(({ data }) => JSON.parse(gunzipSync(data)).records)).toEqual(records);
});
