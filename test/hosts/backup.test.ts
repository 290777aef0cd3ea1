import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../src/store/backup.js';
import { tempFolder } from '../support/server.js';
import { BACKUP, connect, ENTRIES, emptyStore, entriesOf, fromBackup } from '../upgrade/release.js';

const RECORDS = [
  ['a/1', '{"name":"Zoé"}'],
  ['a/2', '{"score":12}'],
];

async function newBackup() {
  const backend = await connect(await emptyStore('sqlite'));
  await backend.commit(RECORDS.map(([key, next]) => ({ key, next })));
  const file = join(tempFolder(), 'backup');
  await backUp(backend, file);
  return file;
}

test('any changed byte is refused before a store is opened', async () => {
  const file = await newBackup();
  const good = readFileSync(file);
  const open = () => expect.unreachable();
  // The last byte only ends the footer's line.
  for (let index = 0; index < good.length - 1; index++) {
    writeFileSync(file, good.with(index, good[index] ^ 1));
    await expect(restore(open, file), `byte ${index}`).rejects.toThrow(/nothing was restored|newer release/);
  }
  writeFileSync(file, good.toString().replace(':12', ':13'));
  await expect(restore(open, file)).rejects.toThrow(/has changed since it was written.*use another backup/);
});

test('new and old backups restore once saved again with CRLF and a byte-order mark', async () => {
  for (const [source, records] of [
    [await newBackup(), RECORDS],
    [BACKUP, ENTRIES],
  ]) {
    const file = join(tempFolder(), 'saved');
    writeFileSync(file, `\ufeff${readFileSync(source, 'utf8').replaceAll('\n', '\r\n')}`);
    expect(await entriesOf(await connect(await fromBackup('sqlite', file)))).toEqual(records);
  }
});
