import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import { availableParallelism, constants, getPriority } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createJobs } from '../../src/jobs/index.js';
import { createLog } from '../../src/log.js';
import { LONG, program } from '../e2e/beans-kit.js';
import { redisTest, startRedis } from '../support/redis.js';
import { server, spawnCli } from '../support/server.js';
import { fileOf, signedUp, WAIT } from './kit.js';

test(
  'a contest takes every core at the lowest priority, and an ordinary match does not wait for it',
  async () => {
    const fork = vi.spyOn(childProcess, 'fork');
    syncBuiltinESMExports();
    const jobs = await createJobs(undefined, createLog('silent'));
    onTestFinished(() => jobs.close());
    const match = (turns) => ({
      seed: 'a',
      size: 'small',
      turns,
      entrants: Array(2).fill({ source: program('idle') }),
    });
    let ended = 0;
    for (let count = 0; count < 32; count++)
      jobs.run('pairing', match(1_000_000), { member: 'server' }).then(
        () => ended++,
        () => undefined,
      );
    await expect
      .poll(() => fork.mock.results.map(({ value }) => getPriority(value.pid)), WAIT)
      .toEqual(Array(Math.min(32, availableParallelism())).fill(constants.priority.PRIORITY_LOW));
    expect((await jobs.run('contest', match(2), { member: 'ann' })).turns).toBe(2);
    expect(ended).toBe(0);
  },
  LONG,
);

redisTest(
  'a worker plays the matches and draws the film',
  async () => {
    const redis = await startRedis();
    const s = await signedUp([program('a'), program('b')], { turns: 5 }, () =>
      server({ settings: { STORE_URL: redis.url } }),
    );
    const worker = spawnCli(s.folder, s.env, ['worker']);
    await worker.says('worker is serving');
    await s.command(s.eve, 'tournament start');
    expect(fileOf(await s.ending(), 'best-two.gif')).toBeDefined();
    expect(worker.output.match(/A job was finished/g)).toHaveLength(3);
    expect(worker.output).not.toContain((await s.contest()).contest.secret);
  },
  LONG,
);
