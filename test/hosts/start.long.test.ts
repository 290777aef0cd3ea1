import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../../bench/free-port.js';
import { runCli } from '../e2e/run-cli.js';
import { emptyServer, otherConnection, spawnCli, tempFolder } from '../support/server.js';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

async function withHealth(s) {
  const port = await freePort();
  const bot = await s.spawn({ PORT: String(port) });
  return { bot, health: async () => (await fetch(`http://127.0.0.1:${port}/health`)).status };
}

test('a second bot on one SQLite file is refused, other commands are not, and a kill frees the file', async () => {
  const s = await emptyServer();
  const first = await s.spawn();
  await s.begin();
  symlinkSync(s.config.store.path, join(s.folder, 'link.sqlite'));
  for (const STORE_URL of ['', 'sqlite://link.sqlite']) {
    expect(await runCli(s.folder, { ...s.env, STORE_URL })).toEqual({
      code: 1,
      output: expect.stringMatching(/^Another Tourelle is already running on .*stop it first.*Redis[^\n]*\n$/),
    });
  }
  expect(await runCli(s.folder, s.env, 'backup', 'games.jsonl')).toMatchObject({ code: 0 });
  expect((await runCli(s.folder, s.env, 'doctor')).output).toMatch(/ok +Store/);
  await first.kill();
  await s.spawn();
});

test('a misnamed token is named in production, by the playground and by doctor', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, '.env'), 'BOT_TOKEN=hunter2\n');
  const line = 'Line 1 of .env calls the token BOT_TOKEN';
  expect(await runCli(folder, { NODE_ENV: 'production' })).toEqual({ code: 1, output: expect.stringContaining(line) });
  expect((await runCli(folder, {}, 'doctor')).output).toContain(line);
  const playground = spawnCli(folder, { PORT: '0' });
  await playground.says('Open http://127.0.0.1:');
  expect(playground.output).toContain(line);
  expect(playground.output).not.toContain('hunter2');
});

test('a host that wipes its disk is warned at the start and by doctor', async () => {
  const s = await emptyServer({ settings: { DYNO: 'worker.1', LOG_LEVEL: 'silent' } });
  expect((await s.spawn()).output).toMatch(/Heroku.*lose every game/);
  expect(await runCli(s.folder, s.env, 'doctor')).toEqual({
    code: 1,
    output: expect.stringMatching(/FAIL +Disk .*Heroku/),
  });
});

test.skipIf(!hasPrlimit)('/health is 503 while the SQLite file cannot grow', async () => {
  const s = await emptyServer();
  const { bot, health } = await withHealth(s);
  expect(await health()).toBe(200);
  const limit = (bytes) => spawnSync('prlimit', [`--pid=${bot.child.pid}`, `--fsize=${bytes}:`]);
  limit(1000);
  expect(await health()).toBe(503);
  limit('unlimited');
  expect(await health()).toBe(200);
});

test('a read-only SQLite file is named at the start, by /health and by doctor', async () => {
  const s = await emptyServer();
  await s.start();
  await s.stop();
  await otherConnection(s).query('PRAGMA wal_checkpoint(TRUNCATE)');
  // Permissions do not bind root. SQLite also opens a file read-only if byte 18 asks for a newer writer.
  const copy = join(s.folder, 'copy.sqlite');
  writeFileSync(copy, readFileSync(s.config.store.path).with(18, 3));
  s.env.STORE_URL = `sqlite://${copy}`;
  const { bot, health } = await withHealth(s);
  expect(bot.output).toMatch(/takes no writes \(SQLITE_READONLY/);
  expect(await health()).toBe(503);
  expect((await runCli(s.folder, s.env, 'doctor')).output).toMatch(/FAIL +Store .*takes no writes/);
});
