import { expect, onTestFinished } from 'vitest';
import { SharedJobs } from '../../src/jobs/queue.js';
import { serveQueue } from '../../src/jobs/serve.js';
import { createLog } from '../../src/log.js';
import { redisTest, startRedis } from '../support/redis.js';

const log = createLog('silent');
const SOURCE = 'function secretStrategy() {}';
const pool = (run) => ({ run, close: async () => {} });

function startBot(url) {
  const jobs = new SharedJobs(
    'matches',
    url,
    pool(async () => 'by the bot'),
    log,
  );
  onTestFinished(() => jobs.close());
  return jobs;
}

async function startWorker(url, run = async () => 'by a worker') {
  const served = await serveQueue('matches', url, 1, pool(run), log);
  onTestFinished(() => served.leave());
  return served;
}

/** A worker whose job ends when the test says so. */
async function startSlowWorker(url) {
  const running = [];
  const served = await startWorker(url, () => new Promise((finish) => running.push(finish)));
  return { ...served, running };
}

async function jobUnderWay() {
  const redis = await startRedis();
  const worker = await startSlowWorker(redis.url);
  const result = startBot(redis.url).run('trial', SOURCE);
  await expect.poll(() => worker.running).toHaveLength(1);
  return { redis, worker, result };
}

/** The milliseconds left to each key that holds the program, or -1 if it never expires. */
async function livesOfSource(redis) {
  await redis.call('CONFIG', 'SET', 'rdbcompression', 'no');
  const lives = [];
  for (const key of await redis.call('KEYS', '*')) {
    if ((await redis.call('DUMP', key))?.includes(SOURCE)) lives.push(await redis.call('PTTL', key));
  }
  return lives;
}

redisTest('a worker is used where CLIENT LIST is forbidden and the password is percent-encoded', async () => {
  const redis = await startRedis();
  await redis.call('ACL', 'SETUSER', 'bot', 'on', '>a/b#c%', '~*', '&*', '+@all', '-client|list');
  const url = redis.url.replace(':hunter2', `bot:${encodeURIComponent('a/b#c%')}`);
  await startWorker(url);
  expect(await startBot(url).run('trial', SOURCE)).toBe('by a worker');
  expect(await livesOfSource(redis)).toEqual([]);
});

redisTest('the bot waits for no worker that has left, or that serves another database', async () => {
  const redis = await startRedis();
  const [first, second] = [await startWorker(redis.url), await startWorker(redis.url)];
  await startWorker(`${redis.url}/1`);
  const bot = startBot(redis.url);
  await first.leave();
  expect(await bot.run('trial', SOURCE)).toBe('by a worker');
  await second.leave();
  const askedAt = performance.now();
  expect(await bot.run('trial', SOURCE)).toBe('by the bot');
  expect(performance.now() - askedAt).toBeLessThan(10_000);
});

redisTest('the bot does the work when Redis is full or away', async () => {
  const redis = await startRedis();
  await startWorker(redis.url);
  const bot = startBot(redis.url);
  await redis.call('CONFIG', 'SET', 'maxmemory', '1');
  expect(await bot.run('trial', SOURCE)).toBe('by the bot');
  await redis.kill();
  expect(await bot.run('trial', SOURCE)).toBe('by the bot');
  expect(await startBot(redis.url).run('trial', SOURCE)).toBe('by the bot');
});

redisTest('a job that its last worker left is run by the bot, and its program removed', async () => {
  const { redis, worker, result } = await jobUnderWay();
  await worker.leave();
  expect(await result).toBe('by the bot');
  expect(await livesOfSource(redis)).toEqual([]);
});

redisTest('what a stopped bot leaves behind expires, and until then it can collect it', async () => {
  const redis = await startRedis();
  const worker = await startSlowWorker(redis.url);
  const stopped = startBot(redis.url);
  const abandoned = expect(stopped.run('trial', SOURCE)).rejects.toThrow(/abort/);
  await expect.poll(() => worker.running).toHaveLength(1);
  await stopped.close();
  await abandoned;
  worker.running[0](`Log of ${SOURCE}`);
  await expect.poll(async () => (await livesOfSource(redis)).map((life) => life > 0)).toEqual([true, true]);
  expect(await startBot(redis.url).run('trial', SOURCE)).toBe(`Log of ${SOURCE}`);
  expect([worker.running.length, await livesOfSource(redis)]).toEqual([1, []]);
});

redisTest('a worker’s failure reaches the bot, and leaves no program', async () => {
  const redis = await startRedis();
  await startWorker(redis.url, () => Promise.reject(new Error('out of ink')));
  await expect(startBot(redis.url).run('trial', SOURCE)).rejects.toThrow('A worker failed: out of ink');
  expect(await livesOfSource(redis)).toEqual([]);
});

redisTest('a job that ends while Redis is away is delivered when it is back', async () => {
  const { redis, worker, result } = await jobUnderWay();
  await redis.kill();
  worker.running[0]('by a worker');
  await redis.start();
  expect(await result).toBe('by a worker');
});

redisTest('a job whose result finds Redis full is run by the bot', async () => {
  const { redis, worker, result } = await jobUnderWay();
  await redis.call('CONFIG', 'SET', 'maxmemory', '1');
  worker.running[0]('by a worker');
  expect(await result).toBe('by the bot');
});
