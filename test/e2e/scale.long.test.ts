import { expect, test } from 'vitest';
import { freePort } from '../../bench/free-port.js';
import { startBot } from '../../src/bot.js';
import { loadConfig } from '../../src/config.js';
import { createLog } from '../../src/log.js';
import { SERVERS } from '../../src/manager/channel/settings.js';
import { DAY } from '../../src/manager/time.js';
import { program } from '../beans/sandbox-programs.js';
import { redisTest, startRedis } from '../support/redis.js';
import { emptyServer, privateOf, publicOf, server, spawnCli, tempFolder } from '../support/server.js';
import { sharedStores } from '../support/shared-stores.js';
import { entriesOf } from '../upgrade/release.js';
import { runCli } from './run-cli.js';

const LONG = 180_000;
const REPLAY_WORKERS = 'tourelle:jobs:workers:replay';
const IDLE = {
  name: 'idle.js',
  data: Buffer.from(program('')),
};

async function onRedis() {
  const redis = await startRedis();
  return Object.assign(await emptyServer({ settings: { STORE_URL: redis.url } }), { redis });
}

async function startWorker(s, env = {}) {
  const worker = spawnCli(s.folder, { STORE_URL: s.redis.url, ...env }, ['worker']);
  await worker.says('worker is serving');
  return worker;
}

/** Plays a turn, and waits for its board: another process's bot cannot be asked whether it is idle. */
async function exchange(s, member, channel = s.channel) {
  return publicOf(await (await s.command(member, 'blox exchange', {}, channel)).until(publicOf));
}

redisTest('two bots on their own shards share a worker', async () => {
  const s = await onRedis();
  const guild = s.discord.addGuild();
  const [channel, zoe] = [s.discord.addChannel(guild), s.discord.addMember(guild, { username: 'zoe' })];
  const start = (id) => s.spawn({ SHARD_COUNT: '2', SHARD_IDS: id });
  const [first, , worker] = await Promise.all([start('0'), start('1'), startWorker(s)]);
  await s.begin();
  await exchange(s, s.ann);
  await (await s.command(zoe, 'maze start', {}, channel)).until(publicOf);
  await (await s.resign(zoe, channel)).until(publicOf);
  const replay = await (await s.command(zoe, 'game replay', {}, channel)).until(publicOf, LONG);
  expect(publicOf(replay).attachments[0].data.toString('latin1', 0, 6)).toBe('GIF89a');
  await worker.says('A job was finished');

  expect(await first.kill('SIGTERM')).toBe(0);
  await (await s.command(zoe, 'maze start', {}, channel)).until(publicOf);
  await start('0');
  expect((await exchange(s, s.bob)).pinged).toEqual([s.ann.id]);
  for (const { id } of [s.guild, guild]) expect((await s.store.get(SERVERS, [id])).removedAt).toBeUndefined();
  expect(await worker.kill('SIGTERM')).toBe(0);
});

for (const { kind, test, emptyUrl } of sharedStores()) {
  test(`on ${kind}, two bots on one shard never both play a move or both remind`, async () => {
    const s = await emptyServer({ settings: { STORE_URL: await emptyUrl() } });
    await s.start();
    const twin = await startBot(s.config, { log: createLog('silent'), now: s.clock.now });
    try {
      const channels = Array.from({ length: 12 }, () => s.discord.addChannel(s.guild));
      for (const channel of channels) {
        await s.begin('blox', {}, channel);
        await twin.idle();
      }
      await Promise.all(channels.map((channel) => exchange(s, s.ann, channel)));
      await Promise.all([s.bot.idle(), twin.idle()]);
      await Promise.all([s.pass(2 * DAY), twin.catchUp()]);
      for (const channel of channels) {
        const contents = s.discord.messages(channel, s.ann).map(({ content }) => content);
        expect(
          [/exchanged/, /still your turn/, /already|not your turn/].map(
            (kind) => contents.filter((text) => kind.test(text)).length,
          ),
        ).toEqual([1, 1, 0]);
        expect((await s.table(channel)).match.moves).toHaveLength(1);
      }
      expect(s.discord.requests.filter(({ status }) => status === 400)).toEqual([]);
    } finally {
      await twin.stop();
    }
  });
}

redisTest('a killed worker’s match is finished by another', async () => {
  const s = await onRedis();
  const [doomed] = await Promise.all([startWorker(s), s.start()]);
  for (const member of [s.ann, s.bob]) await s.command(member, 'beans submit', { program: IDLE });
  await s.command(s.ann, 'beans match', { opponent: s.bob });
  await doomed.says('A job was started');
  await doomed.kill();
  const heir = await startWorker(s);
  await s.discord.until(() => s.lastPublic().attachments.length === 2, LONG);
  await heir.says('A job was finished');
  expect(s.lastPublic().content).toMatch(/📈/);
});

redisTest('Redis is killed and restarts, and play goes on; with no worker the bot draws its own replays', async () => {
  const s = await onRedis();
  await s.start();
  await s.begin();
  await exchange(s, s.ann);
  await s.redis.kill();
  expect(privateOf(await s.command(s.bob, 'blox exchange')).content).toMatch(/move was not made/);
  await s.redis.start();
  await expect
    .poll(async () => privateOf(await s.command(s.bob, 'hand')).components.length, { timeout: 20_000, interval: 300 })
    .toBeGreaterThan(0);
  expect((await exchange(s, s.bob)).pinged).toEqual([s.ann.id]);
  await expect.poll(async () => (await s.table()).match.moves.length, { timeout: 10_000 }).toBe(2);
  await s.resign(s.ann);
  expect(publicOf(await s.command(s.ann, 'game replay')).attachments).toHaveLength(1);
});

redisTest('/health is 503 while Redis is away; then the worker goes on, and it stops even without Redis', async () => {
  const s = await onRedis();
  const [botPort, workerPort] = [await freePort(), await freePort()];
  const [, worker] = await Promise.all([s.spawn({ PORT: `${botPort}` }), startWorker(s, { PORT: `${workerPort}` })]);
  const health = async (port) => {
    const response = await fetch(`http://127.0.0.1:${port}/health`);
    return { status: response.status, ...(await response.json()) };
  };
  const expectStore = async (up) => {
    const expected = { status: up ? 200 : 503, ok: up, store: up };
    await expect.poll(() => health(workerPort)).toEqual(expected);
    await expect.poll(() => health(botPort)).toEqual({ ...expected, gateway: true });
  };
  await expectStore(true);
  await s.redis.kill();
  await expectStore(false);
  await s.redis.start();
  await expectStore(true);

  await s.redis.call('DEL', REPLAY_WORKERS);
  await expect.poll(() => s.redis.call('PTTL', REPLAY_WORKERS)).toBeGreaterThan(0);
  await (await s.command(s.ann, 'maze start')).until(publicOf, LONG);
  await (await s.resign(s.ann)).until(publicOf, LONG);
  await (await s.command(s.ann, 'game replay')).until(publicOf, LONG);
  await worker.says('A job was finished');
  await s.redis.kill();
  expect(await worker.kill('SIGTERM')).toBe(0);
});

redisTest('a backup of a running bot moves its games from SQLite to Redis', async () => {
  const [s, redis] = [await server(), await startRedis()];
  await s.begin();
  await exchange(s, s.ann);
  expect(await runCli(s.folder, {}, 'backup', 'games.jsonl')).toMatchObject({ code: 0 });
  await s.stop();
  const { length } = await entriesOf(s.backend);
  expect(await runCli(s.folder, { STORE_URL: redis.url }, 'restore', 'games.jsonl')).toEqual({
    code: 0,
    output: expect.stringMatching(`^${length} records were restored into Redis at 127.0.0.1:\\d+\\.\n$`),
  });
  await s.spawn({ STORE_URL: redis.url });
  expect((await exchange(s, s.bob)).pinged).toEqual([s.ann.id]);
});

redisTest('doctor checks that Redis keeps what it is given, and never shows its password', async () => {
  const [good, careless] = [await startRedis(), await startRedis(['--maxmemory-policy', 'allkeys-lru'])];
  const doctor = (url) => runCli(tempFolder(), { STORE_URL: url }, 'doctor');
  expect(await doctor(good.url)).toEqual({ code: 0, output: expect.stringMatching(/ok +Redis/) });
  expect(await doctor(careless.url)).toEqual({
    code: 1,
    output: expect.stringMatching(/FAIL +Redis.*"appendonly yes", "appendfsync always", "maxmemory-policy noeviction"/),
  });
  await careless.kill();
  for (const url of [careless.url, good.url.replace('hunter2', 'hunter3')]) {
    const { output } = await doctor(url);
    expect([/FAIL +Store.*cannot be reached/.test(output), /hunter/.test(output)]).toEqual([true, false]);
  }
});

test('with PORT set, /health and /metrics are served', async () => {
  const [s, port] = [await emptyServer(), await freePort()];
  await s.spawn({ PORT: String(port) });
  await s.begin();
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  expect(await (await get('/health')).json()).toEqual({ ok: true, gateway: true, store: true });
  await expect
    .poll(async () => (await get('/metrics')).text(), { timeout: 10_000 })
    .toMatch(
      /process_resident_memory_bytes.*tourelle_interaction_seconds_count\{kind="action"\} 2.*tourelle_servers 1/s,
    );
  expect((await get('/')).status).toBe(404);
  expect(await runCli(s.folder, { ...s.env, PORT: String(port) })).toEqual({
    code: 1,
    output: expect.stringMatching(/^Port \d+ is in use[^\n]*\n$/),
  });
  await s.discord.close();
  await expect.poll(async () => (await get('/health')).status, { timeout: 10_000 }).toBe(503);
});

test('shards are read however they are listed, and a worker or a backup with no store says so', async () => {
  const folder = tempFolder();
  for (const SHARD_IDS of ['0,2', '0, 2,', '[0 2]', '0;2;2'])
    expect(loadConfig({ SHARD_COUNT: '4', SHARD_IDS }, folder).shards).toEqual({ count: 4, ids: [0, 2] });
  expect(loadConfig({ SHARD_COUNT: '2' }, folder).shards.ids).toEqual([0, 1]);
  for (const env of [
    { SHARD_IDS: '1' },
    { SHARD_COUNT: '2', SHARD_IDS: '2' },
    { SHARD_COUNT: '0' },
    { SHARD_IDS: '-1' },
  ])
    expect(() => loadConfig(env, folder)).toThrow(/^SHARD_/);
  expect(await runCli(folder, {}, 'worker')).toEqual({
    code: 1,
    output: expect.stringMatching(/needs QUEUE_URL or STORE_URL=redis/),
  });
  expect(await runCli(folder, {}, 'restore', 'x')).toEqual({ code: 1, output: expect.stringMatching(/not a file/) });
  expect(await runCli(folder, {}, 'backup', 'x')).toEqual({ code: 1, output: expect.stringMatching(/no store at/) });
});
