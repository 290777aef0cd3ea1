import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, expect, test, vi } from 'vitest';
import { Pool } from '../../src/jobs/pool.js';
import { runTask } from '../../src/jobs/tasks.js';
import { JobsBusy } from '../../src/jobs/types.js';
import { playGif } from './film.js';
import { ANN, bloxReplay } from './kit.js';

vi.mock('../../src/drawing/backend.js', () => ({
  createCanvas() {
    throw new Error('Drawn on the main thread');
  },
}));

const fork = vi.spyOn(childProcess, 'fork');
syncBuiltinESMExports();
const workers = () => fork.mock.results.map(({ value }) => value);
const alive = () =>
  workers()
    .filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null)
    .map(({ pid }) => pid);

const game = bloxReplay(1);
const short = { ...game, views: game.views.slice(0, 2) };
const long = { ...game, views: Array(20).fill(game.views).flat() };
const framesOf = async (task) => playGif(await task).frames.length;

let pool: Pool;
afterEach(async () => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  await pool.close();
  expect(alive()).toEqual([]);
  fork.mockClear();
});

test('the main thread draws nothing', async () => {
  pool = new Pool({ processes: 1, maxWaiting: 0 });
  await expect(runTask({ name: 'replay', input: short })).rejects.toThrow('Drawn on the main thread');
  expect(await framesOf(pool.run('replay', short, ANN))).toBe(2);
});

test('a worker starts when needed, serves again, and ends when idle', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  pool = new Pool({ processes: 2, maxWaiting: 0 });
  expect(workers()).toHaveLength(0);
  await pool.run('replay', short, ANN);
  await pool.run('replay', short, ANN);
  expect(workers()).toHaveLength(1);
  vi.advanceTimersByTime(30_000);
  vi.useRealTimers();
  await expect.poll(alive, { timeout: 20_000 }).toEqual([]);
  expect(await framesOf(pool.run('replay', short, ANN))).toBe(2);
});

test('a full queue refuses, and aborted tasks make room', async () => {
  pool = new Pool({ processes: 1, maxWaiting: 1 });
  const [running, waiting] = [new AbortController(), new AbortController()];
  const first = pool.run('replay', long, { ...ANN, signal: running.signal });
  const second = pool.run('replay', long, { ...ANN, signal: waiting.signal });
  await expect(pool.run('replay', short, ANN)).rejects.toThrow(JobsBusy);
  waiting.abort(new Error('Not wanted'));
  await expect(second).rejects.toThrow('Not wanted');
  const third = pool.run('replay', short, ANN);
  running.abort(new Error('Too slow'));
  await expect(first).rejects.toThrow('Too slow');
  expect(await framesOf(third)).toBe(2);
  await expect(pool.run('replay', short, { ...ANN, signal: running.signal })).rejects.toThrow('Too slow');
});

test('members are served in turn', async () => {
  pool = new Pool({ processes: 1, maxWaiting: 10 });
  const finished = [];
  const members = ['ann', 'ann', 'ann', 'ann', 'bob', 'bob', 'cat'];
  await Promise.all(members.map((member) => pool.run('replay', short, { member }).then(() => finished.push(member))));
  expect(finished).toEqual(['ann', 'bob', 'cat', 'ann', 'bob', 'ann', 'ann']);
});

test('a member who is alone has every process', async () => {
  pool = new Pool({ processes: 2, maxWaiting: 0 });
  await Promise.all([pool.run('replay', short, ANN), pool.run('replay', short, ANN)]);
  expect(workers()).toHaveLength(2);
});

test('a task that throws, or whose worker dies, harms no other', async () => {
  pool = new Pool({ processes: 1, maxWaiting: 1 });
  const killed = pool.run('replay', long, ANN);
  const unknown = pool.run('replay', { ...short, game: 'chess' }, ANN);
  workers()[0].kill('SIGKILL');
  await expect(killed).rejects.toThrow(Error);
  await expect(unknown).rejects.toThrow('no game called "chess"');
  expect(await framesOf(pool.run('replay', short, ANN))).toBe(2);
});

test.each(['', 'napi'])('closing ends running and waiting tasks, with CANVAS_BACKEND=%s', async (backend) => {
  vi.stubEnv('CANVAS_BACKEND', backend);
  pool = new Pool({ processes: 1, maxWaiting: 1 });
  await pool.run('replay', short, ANN);
  const tasks = Promise.allSettled([pool.run('replay', long, ANN), pool.run('replay', long, ANN)]);
  await pool.close();
  expect((await tasks).map(({ reason }) => reason.message)).toEqual(['The pool is closed', 'The pool is closed']);
  await expect(pool.run('replay', short, ANN)).rejects.toThrow('closed');
});
