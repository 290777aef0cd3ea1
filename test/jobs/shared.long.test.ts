import { expect } from 'vitest';
import { redisTest } from '../support/redis.js';
import { jobUnderWay, livesOfSource, startWorker } from './shared-kit.js';

// These wait for BullMQ's locks to run out, on Redis's own clock.

redisTest('a job that its last worker left is run by the bot, and its program removed', async () => {
  const { redis, worker, result } = await jobUnderWay();
  await worker.leave();
  expect(await result).toBe('by the bot');
  expect(await livesOfSource(redis)).toEqual([]);
});

redisTest('a job that its worker left goes to another', async () => {
  const { redis, worker, result } = await jobUnderWay();
  await startWorker(redis.url, async () => 'by its heir');
  await worker.leave();
  expect(await result).toBe('by its heir');
});
