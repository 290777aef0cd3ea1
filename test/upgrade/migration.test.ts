import { expect, test } from 'vitest';
import { checkStore } from '../../src/cli/checks.js';
import { createLog } from '../../src/log.js';
import { StoreError } from '../../src/store/errors.js';
import { components, privateOf } from '../support/server.js';
import { upgradedClub } from './club.js';
import {
  connect,
  entriesOf,
  fromBackup,
  KINDS,
  MANIFEST,
  migrated,
  released,
  releasedTable,
  SOURCES,
} from './release.js';

const [{ id: GUILD }] = MANIFEST.guilds;
const tableKey = (name) => `table/${GUILD}/${MANIFEST.channels[name].id}`;

/** As if the process died once its first commit was saved. */
function dyingAfterOneCommit(backend) {
  let dead = false;
  return {
    get: (key) => backend.get(key),
    range: (...bounds) => backend.range(...bounds),
    async commit(changes) {
      if (dead) throw new Error('killed');
      dead = true;
      await backend.commit(changes);
      throw new Error('killed');
    },
  };
}

for (const { kind, test } of KINDS) {
  test(`${kind}: a migration cut after every commit ends as an uninterrupted one, and then does nothing`, async () => {
    const expected = await migrated(await connect(await fromBackup(kind)));
    const backend = await connect(await fromBackup(kind));
    const count = async (prefix) => (await entriesOf(backend, prefix)).length;
    const unindexed = async (name) => (await count(`${name}/`)) - (await count(`index/${name}/`)) / 2;
    const left = async () =>
      (await count('table/')) +
      (await count('archive/')) +
      (await unindexed('rating')) +
      (await unindexed('daily-result'));
    let cuts = 0;
    for (let before = await left(); before > 0; cuts++) {
      await expect(migrated(dyingAfterOneCommit(backend))).rejects.toThrow(StoreError);
      const after = await left();
      expect(after).toBeLessThan(before);
      before = after;
    }
    expect(cuts).toBeGreaterThanOrEqual(released('table').length);
    expect(await entriesOf(backend)).toEqual(expected);
    expect(await migrated(dyingAfterOneCommit(backend))).toEqual(expected);
  });
}

test('the doctor’s check of the store passes before and after', async () => {
  const store = await SOURCES[0].load();
  const check = () => checkStore({ store: store.location });
  expect(await check()).toMatchObject({ state: 'ok' });
  await migrated(await connect(store));
  expect(await check()).toMatchObject({ state: 'ok' });
});

const withoutSeed = (text) => text.replace(/"seed":"\w+"/, '"seed":7');
const LAST_OF_RESIGNED = `archive/${GUILD}/${releasedTable('resigned').lastMatchId}`;

test.each([
  ['a channel that is no JSON', tableKey('blox'), (text) => text.slice(0, -20)],
  ['a channel whose match has a wrong field', tableKey('blox'), withoutSeed],
  ['a channel’s last match that is no JSON', LAST_OF_RESIGNED, (text) => text.slice(0, -20)],
  ['a channel’s last match with a wrong field', LAST_OF_RESIGNED, withoutSeed],
])('%s is reported and left as it is, and holds up no other record', async (_, key, damage) => {
  const store = await SOURCES[0].load();
  const backend = await connect(store);
  const text = await backend.get(key);
  await backend.commit([{ key, expected: text, next: damage(text) }]);
  const lines = [];
  const entries = await migrated(backend, createLog('error', { output: { write: (line) => lines.push(line) } }));
  expect(entries.filter(([each]) => /^(table|archive)\//.test(each))).toEqual([[key, damage(text)]]);
  expect(lines.map((line) => JSON.parse(line).key)).toEqual([key]);
  expect(lines.join()).not.toContain(/"seed":"(\w+)"/.exec(text)[1]);
  expect(await checkStore({ store: store.location })).toEqual({ state: 'fail', text: expect.stringContaining(key) });
});

test('a match that the release began after the upgrade, in a channel that has one, can be moved to another', async () => {
  const first = releasedTable('blox');
  const second = { ...first, match: { ...first.match, id: 'second' } };
  async function load() {
    const store = await SOURCES[0].load();
    const backend = await connect(store);
    await migrated(backend);
    await backend.commit([{ key: tableKey('blox'), next: JSON.stringify({ format: 1, data: second }) }]);
    return store;
  }
  const { command, use, stored, members, channels } = await upgradedClub({ load });
  const listed = privateOf(await command(members.ann, channels.hall, 'games'));
  const { custom_id } = components(listed).find((button) => button.custom_id.includes('second'));
  await use(members.ann, listed, custom_id);
  for (const [name, { match }] of [
    ['blox', first],
    ['hall', second],
  ]) {
    await command(members.ann, channels[name], 'blox exchange');
    expect((await stored('match', GUILD, match.id)).moves).toHaveLength(match.moves.length + 1);
  }
});
