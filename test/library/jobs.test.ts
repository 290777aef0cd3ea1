import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Pool } from '../../src/jobs/pool.js';
import { serveQueue } from '../../src/jobs/serve.js';
import { SharedJobs } from '../../src/jobs/shared.js';
import { createLog } from '../../src/log.js';
import { redisTest, startRedis } from '../support/redis.js';
import { tempFolder } from '../support/server.js';
import { writeStones } from './stones.js';

redisTest('a worker that lacks a game leaves its replay to the bot, and says so', async () => {
  const { url } = await startRedis();
  const lines = [];
  const log = createLog('warn', { output: { write: (line) => lines.push(line) } });
  const gameFiles = new Map([['stones', join(writeStones(tempFolder()), 'index.js')]]);
  const workers = new Pool({ processes: 1, maxWaiting: 1 });
  const served = await serveQueue('replay', url, 1, workers, log);
  const bot = new SharedJobs('replay', url, new Pool({ processes: 1, maxWaiting: 1, gameFiles }), log);
  onTestFinished(() => Promise.all([served.leave(), workers.close(), bot.close()]));

  const views = [5, 3].map((left) => ({ left, turn: 0 }));
  const input = { game: 'stones', rulesVersion: 1, views, scene: { language: 'en', names: ['A', 'B'] }, maxBytes: 1e6 };
  const film = await bot.run('replay', input, { member: 'ann' });
  expect(Buffer.from(film).toString('latin1', 0, 3)).toBe('GIF');
  expect(lines.join()).toContain('give this worker the same GAMES');
});
