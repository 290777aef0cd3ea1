import { expect, onTestFinished } from 'vitest';
import { serveQueue } from '../../src/jobs/serve.js';
import { SharedJobs } from '../../src/jobs/shared.js';
import { createLog } from '../../src/log.js';
import { startRedis } from '../support/redis.js';

const log = createLog('silent');
export const SOURCE = 'function secretStrategy() {}';
const pool = (run) => ({ run, close: async () => {} });

export function startBot(url) {
  const local = pool(async () => 'by the bot');
  const jobs = new SharedJobs('contest', url, local, log);
  onTestFinished(() => jobs.close());
  return {
    run: (input = SOURCE, options = {}) => jobs.run('contest', input, { member: 'ann', ...options }),
    close: () => jobs.close(),
  };
}

export async function startWorker(url, run = async () => 'by a worker') {
  const served = await serveQueue('contest', url, 1, pool(run), log);
  onTestFinished(() => served.leave());
  return served;
}

/** A worker whose jobs end when the test says so. */
async function startSlowWorker(url) {
  const running = [];
  const run = (_, input, { onProgress }) => new Promise((finish) => running.push({ input, onProgress, finish }));
  return { ...(await startWorker(url, run)), running };
}

export async function jobUnderWay(options) {
  const redis = await startRedis();
  const worker = await startSlowWorker(redis.url);
  const bot = startBot(redis.url);
  const result = bot.run(SOURCE, options);
  await expect.poll(() => worker.running).toHaveLength(1);
  return { redis, worker, bot, result };
}

/** The milliseconds left to each key that holds the program, or -1 if it never expires. */
export async function livesOfSource(redis) {
  await redis.call('CONFIG', 'SET', 'rdbcompression', 'no');
  // Base64 has three spellings of a text, by where it starts.
  const spellings = [0, 1, 2].map((start) => btoa(SOURCE.slice(start, start + 24)));
  const lives = [];
  for (const key of await redis.call('KEYS', '*')) {
    const dump = await redis.call('DUMP', key);
    if ([SOURCE, ...spellings].some((text) => dump?.includes(text))) lives.push(await redis.call('PTTL', key));
  }
  return lives;
}
