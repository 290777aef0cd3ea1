import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resign } from '../../src/manager/match/endings.js';
import { MINUTE } from '../../src/manager/time.js';
import { postgresTest, startPostgres } from '../support/postgres.js';
import { redisTest, startRedis } from '../support/redis.js';
import { spawnCli, tempFolder } from '../support/server.js';
import { entriesOf } from '../upgrade/release.js';
import { club, confirm, fill, ratedMatch, tracesIn, tracesInFiles, tracesInMessages } from './kit.js';

async function erase({ folder, env }, ...args) {
  const run = spawnCli(folder, env, ['erase', ...args]);
  return [await run.exited, run.output];
}
const says = (code, pattern) => [code, expect.stringMatching(pattern)];

test('a bad id, or no store, is explained', async () => {
  const nowhere = { folder: tempFolder(), env: {} };
  expect(await erase(nowhere, '@ann')).toEqual(says(1, /not a user id.*Copy User ID/));
  expect(await erase(nowhere, '123456789012345678')).toEqual(says(1, /There is no store at/));
});

test('with the bot stopped, it erases, and then knows the id no more', async () => {
  const s = await club();
  await fill(s);
  expect(await erase(s, s.ann.id)).toEqual(says(0, /is erased from/));
  expect(tracesInFiles(s)).toEqual([]);
  expect(await erase(s, s.ann.id)).toEqual(says(0, /holds no record of/));
});

/** Erases Ann from the command line in mid-match, and has the running bot announce it. */
async function eraseInPlay(s) {
  await ratedMatch(s);
  const before = s.discord.everPublic.length;
  const [code, output] = await erase(s, s.ann.id);
  await s.pass(MINUTE);
  expect([code, s.lastPublic().content]).toEqual(says(0, /\?\?\?.* resigned/));
  expect(tracesInMessages(s, s.discord.everPublic.slice(before))).toEqual([]);
  return output;
}

test('beside a running bot, it erases from SQLite', async () => {
  const s = await club();
  await eraseInPlay(s);
  expect(tracesInFiles(s)).toEqual([]);
});

redisTest('it erases from Redis, whose files keep the name until they are rewritten as the manual says', async () => {
  const redis = await startRedis(['--appendonly', 'yes', '--appendfsync', 'always', '--rdbcompression', 'no']);
  const s = await club({ settings: { STORE_URL: redis.url } });
  await s.command(s.ann, 'settings', { pings: false });
  await redis.call('SAVE');
  expect(await eraseInPlay(s)).toContain('database’s own files');
  expect(tracesIn(s, (await entriesOf(s.backend)).join())).toEqual([]);

  const [, folder] = await redis.call('CONFIG', 'GET', 'dir');
  const filesWithTraces = () =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(aof|rdb)$/.test(name))
      .filter((name) => tracesIn(s, readFileSync(join(folder, name))).length > 0);
  expect(filesWithTraces()).toEqual(expect.arrayContaining([expect.stringMatching(/\.aof$/), 'dump.rdb']));
  for (const command of ['BGREWRITEAOF', 'BGSAVE']) {
    await redis.call(command);
    await expect.poll(() => redis.call('INFO', 'persistence')).not.toMatch(/(in_progress|scheduled):1/);
  }
  await expect.poll(filesWithTraces).toEqual([]);
  await s.stop();
});

test('damaged and retired records are reported, and removed only when the host says so', async () => {
  const s = await club();
  await ratedMatch(s);
  await s.manager.act({ guildId: s.guild.id, channelId: s.channel.id }, resign(s.bob.id));
  await s.pass(MINUTE);
  const rating = `rating/${s.guild.id}/blox/${s.ann.id}`;
  const [table, archive, outbox] = ['table', 'archive', 'outbox'].map((kind) => `${kind}/${s.guild.id}/1`);
  const keys = [archive, outbox, rating, table];
  const next = `{"id":"${s.ann.id}","name":"${s.ann.displayName}"`;
  for (const key of keys) await s.backend.commit([{ key, expected: await s.backend.get(key), next }]);
  for (const key of [table, archive])
    await s.backend.commit([{ key: `link/${s.ann.id}/${key}`, next: '{"format":1,"data":true}' }]);

  expect((await confirm(s)).content).toMatch(/except.*damaged/);
  expect(JSON.parse(s.logs.find((line) => line.includes('--damaged'))).keys.sort()).toEqual(keys);
  const [code, output] = await erase(s, s.ann.id);
  expect([code, keys.filter((key) => output.includes(key))]).toEqual([1, keys]);
  expect(await s.backend.get(rating)).toBe(next);
  expect(await erase(s, s.ann.id, '--damaged')).toEqual(says(0, /is erased/));
  expect(tracesInFiles(s)).toEqual([]);
});

postgresTest(
  'it erases from PostgreSQL, whose table keeps the name until it is rewritten as the manual says',
  async () => {
    const postgres = await startPostgres({ autovacuum: 'off' });
    const s = await club({ settings: { STORE_URL: postgres.url } });
    await s.command(s.ann, 'settings', { pings: false });
    await postgres.query('ANALYZE tourelle.records');
    expect(await eraseInPlay(s)).toContain('database’s own files');
    expect(tracesIn(s, (await entriesOf(s.backend)).join())).toEqual([]);

    async function filesWithTraces() {
      await postgres.query('CHECKPOINT');
      const folder = join(postgres.folder, 'base');
      return readdirSync(folder, { recursive: true })
        .filter((name) => /\d+\/\d+$/.test(name))
        .filter((name) => tracesIn(s, readFileSync(join(folder, name))).length > 0);
    }
    expect(await filesWithTraces()).not.toEqual([]);
    await postgres.query('VACUUM (FULL, ANALYZE) tourelle.records');
    await postgres.query('VACUUM FULL pg_statistic');
    expect(await filesWithTraces()).toEqual([]);
  },
);
