import { afterEach, beforeEach, expect, vi } from 'vitest';
import { redisTest, startRedis } from '../support/redis.js';
import { jobUnderWay, livesOfSource, SOURCE, startBot, startWorker } from './shared-kit.js';

// With its clock stopped, a bot that waits for a worker waits for ever, however slow the machine is.
beforeEach(() => void vi.spyOn(performance, 'now').mockReturnValue(0));
afterEach(() => vi.restoreAllMocks());

const waiting = (redis) => redis.call('ZRANGE', 'tourelle:jobs:contest:prioritized', 0, -1);

redisTest('a worker is used where CLIENT LIST is forbidden and the password is percent-encoded', async () => {
  const redis = await startRedis();
  await redis.call('ACL', 'SETUSER', 'bot', 'on', '>a/b#c%', '~*', '&*', '+@all', '-client|list');
  const url = redis.url.replace(':hunter2', `bot:${encodeURIComponent('a/b#c%')}`);
  await startWorker(url);
  expect(await startBot(url).run()).toBe('by a worker');
  expect(await livesOfSource(redis)).toEqual([]);
});

redisTest('progress, bytes and an empty result all reach the bot', async () => {
  const onProgress = vi.fn();
  const { worker, bot, result } = await jobUnderWay({ onProgress });
  worker.running[0].onProgress(0.5);
  await expect.poll(() => onProgress).toHaveBeenCalledWith(0.5);
  worker.running[0].finish({ film: Uint8Array.of(0, 255) });
  expect(await result).toEqual({ film: Uint8Array.of(0, 255) });
  const empty = bot.run();
  await expect.poll(() => worker.running).toHaveLength(2);
  worker.running[1].finish(undefined);
  expect(await empty).toBeUndefined();
});

redisTest('members are served in turn', async () => {
  const { redis, worker, bot, result } = await jobUnderWay();
  const results = [result];
  for (const [index, input] of ['ann 2', 'ann 3', 'ann 4', 'bob 1', 'bob 2', 'cat 1'].entries()) {
    results.push(bot.run(input, { member: input.slice(0, 3) }));
    await expect.poll(() => waiting(redis)).toHaveLength(index + 1);
  }
  for (const index of results.keys()) {
    await expect.poll(() => worker.running).toHaveLength(index + 1);
    worker.running[index].finish('by a worker');
  }
  await Promise.all(results);
  const order = worker.running.map(({ input }) => input);
  expect(order).toEqual([SOURCE, 'bob 1', 'cat 1', 'ann 2', 'bob 2', 'ann 3', 'ann 4']);
});

redisTest('the bot waits for no worker that has left, or that serves another database', async () => {
  const redis = await startRedis();
  const [first, second] = [await startWorker(redis.url), await startWorker(redis.url)];
  await startWorker(`${redis.url}/1`);
  const bot = startBot(redis.url);
  await first.leave();
  expect(await bot.run()).toBe('by a worker');
  await second.leave();
  expect(await bot.run()).toBe('by the bot');
});

redisTest('the bot does the work when Redis is full or away', async () => {
  const redis = await startRedis();
  await startWorker(redis.url);
  const bot = startBot(redis.url);
  await redis.call('CONFIG', 'SET', 'maxmemory', '1');
  expect(await bot.run()).toBe('by the bot');
  await redis.kill();
  expect(await bot.run()).toBe('by the bot');
  expect(await startBot(redis.url).run()).toBe('by the bot');
});

redisTest('the bot takes a job back once Redis has been away for 20 seconds', async () => {
  const { redis, result } = await jobUnderWay();
  await expect.poll(async () => (await livesOfSource(redis))[0]).toBeGreaterThan(0);
  await redis.kill();
  let looks = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => ++looks * 20_001);
  expect(await result).toBe('by the bot');
});

redisTest('what a stopped bot leaves behind expires, and until then it can collect it', async () => {
  const { redis, worker, bot, result } = await jobUnderWay();
  const expiring = async () => (await livesOfSource(redis)).map((life) => life > 0);
  await expect.poll(expiring).toEqual([true]);
  await Promise.all([expect(result).rejects.toThrow('closed'), bot.close()]);
  worker.running[0].finish(`Log of ${SOURCE}`);
  await expect.poll(() => redis.call('ZCARD', 'tourelle:jobs:contest:completed')).toBe(1);
  await expect.poll(expiring).toEqual([true]);
  expect(await startBot(redis.url).run()).toBe(`Log of ${SOURCE}`);
  expect([worker.running.length, await livesOfSource(redis)]).toEqual([1, []]);
});

redisTest('a job that expired while it waited is not run, and can be asked for again', async () => {
  const { redis, worker, bot, result } = await jobUnderWay();
  const stopper = new AbortController();
  const abandoned = bot.run('late', { signal: stopper.signal });
  await expect.poll(() => waiting(redis)).toHaveLength(1);
  stopper.abort();
  await expect(abandoned).rejects.toThrow(/abort/);
  const key = `tourelle:jobs:contest:${await waiting(redis)}`;
  await redis.call('EXPIRE', key, 0);
  worker.running[0].finish('by a worker');
  await result;
  await expect.poll(() => redis.call('EXISTS', key)).toBe(0);
  expect([worker.running.length, await waiting(redis)]).toEqual([1, []]);
  const again = bot.run('late');
  await expect.poll(() => worker.running).toHaveLength(2);
  worker.running[1].finish('at last');
  expect(await again).toBe('at last');
});

redisTest('a job that fails is tried once more; a second failure reaches the bot, and leaves no program', async () => {
  const redis = await startRedis();
  const run = vi.fn().mockRejectedValueOnce(new Error('a blot')).mockResolvedValueOnce('by a worker');
  await startWorker(redis.url, run.mockRejectedValue(new Error('out of ink')));
  const bot = startBot(redis.url);
  expect(await bot.run()).toBe('by a worker');
  await expect(bot.run()).rejects.toThrow('A worker failed: out of ink');
  expect([run.mock.calls.length, await livesOfSource(redis)]).toEqual([4, []]);
});

redisTest('a job that ends while Redis is away is delivered when it is back', async () => {
  const { redis, worker, result } = await jobUnderWay();
  await redis.kill();
  worker.running[0].finish('by a worker');
  await redis.start();
  expect(await result).toBe('by a worker');
});

redisTest('a job that ends while Redis is full is delivered', async () => {
  const { redis, worker, result } = await jobUnderWay();
  await redis.call('CONFIG', 'SET', 'maxmemory', '1');
  worker.running[0].finish('by a worker');
  expect(await result).toBe('by a worker');
});
