import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../src/store/backends/sqlite.js';
import { tempFolder } from '../support/server.js';

test('among commits made at once, a stale one fails alone and whole, and one of two rivals wins', async () => {
  const backend = await openSqlite(join(tempFolder(), 'store.sqlite'));
  onTestFinished(() => backend.close());
  const put = (key, next, expected) => ({ key, next, expected });
  const others = Array.from({ length: 150 }, (_, index) => `other/${index}`);
  const saved = await Promise.all([
    backend.commit([put('a', 'first')]),
    backend.commit([put('b', 'half'), put('a', 'second')]),
    backend.commit([put('c', 'new', 'never')]),
    ...others.map((key) => backend.commit([put(key, key)])),
  ]);
  expect(saved).toEqual([true, false, false, ...others.map(() => true)]);
  const texts = await Promise.all(['a', 'b', 'a', 'c', ...others].map((key) => backend.get(key)));
  expect(texts).toEqual(['first', undefined, 'first', undefined, ...others]);
});
