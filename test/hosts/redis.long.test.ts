import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../../bench/free-port.js';
import { startBot, startWorker } from '../jobs/shared-kit.js';
import { redisTest, startRedis } from '../support/redis.js';
import { emptyServer, publicOf, spawnCli, tempFolder } from '../support/server.js';

const portOf = (redis) => Number(new URL(redis.url).port);

/** Joins each new connection to the Redis that `target` gives then, as a provider's address does. */
async function proxy(server, event, target) {
  server.on(event, (near) => {
    const far = connect(portOf(target(near)), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('error', () => undefined).on('close', () => to.destroy());
      from.pipe(to);
    }
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

async function replicatedRedis() {
  const flags = ['--masterauth', 'hunter2', '--repl-diskless-sync-delay', '0'];
  const [old, heir] = [await startRedis(flags), await startRedis(flags)];
  await heir.call('REPLICAOF', '127.0.0.1', portOf(old));
  const replication = () => heir.call('INFO', 'replication');
  await expect.poll(replication).toContain('master_link_status:up');
  let primary = old;
  const port = await proxy(createServer(), 'connection', () => primary);
  return {
    url: `redis://:hunter2@127.0.0.1:${port}`,
    heir,
    /** The old primary keeps its connections, and follows a server that is not there, so its data grows stale. */
    async demote() {
      const offset = (info) => Number(/master_repl_offset:(\d+)/.exec(info)[1]);
      const written = offset(await old.call('INFO', 'replication'));
      await expect.poll(async () => offset(await replication())).toBeGreaterThanOrEqual(written);
      await old.call('REPLICAOF', '127.0.0.1', await freePort());
    },
    async promote() {
      await heir.call('REPLICAOF', 'NO', 'ONE');
      primary = heir;
    },
  };
}

redisTest('/health is 503 while there is no primary, and the first move after a failover is played', async () => {
  const redis = await replicatedRedis();
  const [s, port] = [await emptyServer({ settings: { STORE_URL: redis.url } }), await freePort()];
  await s.spawn({ PORT: String(port) });
  await (await s.begin()).until(publicOf);
  const health = async () => (await fetch(`http://127.0.0.1:${port}/health`)).status;
  await redis.demote();
  expect(await health()).toBe(503);
  await redis.promote();
  await (await s.command(s.ann, 'blox exchange')).until(publicOf);
  const [match] = await redis.heir.call('KEYS', 'tourelle:record:match/*');
  expect(JSON.parse(await redis.heir.call('GET', match)).data.moves).toHaveLength(1);
  expect(await health()).toBe(200);
});

redisTest('after a failover, jobs go to the worker again', async () => {
  const redis = await replicatedRedis();
  await startWorker(redis.url);
  const bot = startBot(redis.url);
  expect(await bot.run()).toBe('by a worker');
  await redis.demote();
  await redis.promote();
  let job = 0;
  await expect.poll(() => bot.run(`job ${job++}`), { interval: 200 }).toBe('by a worker');
  await redis.heir.call('DEL', 'tourelle:jobs:workers:contest');
  await expect.poll(() => redis.heir.call('EXISTS', 'tourelle:jobs:workers:contest')).toBe(1);
});

redisTest('a bot whose old primary knows of no worker still finds one on the new primary', async () => {
  const redis = await replicatedRedis();
  const bot = startBot(redis.url);
  expect(await bot.run()).toBe('by the bot');
  await redis.demote();
  await redis.promote();
  await startWorker(redis.url);
  let job = 0;
  await expect.poll(() => bot.run(`job ${job++}`), { interval: 200 }).toBe('by a worker');
});

redisTest(
  'every rediss:// connection of a bot and a worker names its server, unless that is an IP address',
  async () => {
    const [redis, folder] = [await startRedis(), tempFolder()];
    const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
    const request = 'req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const names = [];
    const server = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) });
    const port = await proxy(server, 'secureConnection', ({ servername }) => {
      names.push(servername);
      return redis;
    });
    const settings = (host) => ({ STORE_URL: `rediss://:hunter2@${host}:${port}`, NODE_EXTRA_CA_CERTS: cert });

    await (await emptyServer()).spawn(settings('localhost'));
    // The store, and the three queues.
    await expect.poll(() => names).toEqual(Array(4).fill('localhost'));
    for (const [host, name] of [
      ['localhost', 'localhost'],
      ['127.0.0.1', false],
    ]) {
      names.length = 0;
      await spawnCli(folder, settings(host), ['worker']).says('worker is serving');
      expect(names).toEqual(Array(10).fill(name));
    }
  },
);
