import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageVersion } from '../../src/package.js';
import { emptyServer, spawnCli, tempFolder } from '../support/server.js';
import { runCli } from './run-cli.js';

test('--help and --version answer, and a mistyped command starts nothing', async () => {
  const folder = tempFolder();
  expect(await runCli(folder, {}, '--version')).toEqual({ code: 0, output: `${packageVersion()}\n` });
  expect(await runCli(folder, {}, '--help')).toEqual({
    code: 0,
    output: expect.stringMatching(/doctor.*DISCORD_TOKEN/s),
  });
  expect(await runCli(folder, {}, 'docter')).toEqual({ code: 1, output: expect.stringContaining('--help') });
});

test.each([
  [{ NODE_ENV: 'production' }, /^No bot token was found[^\n]*\n$/],
  [{ PORT: '80a' }, /^PORT in the environment is not a port[^\n]*\n$/],
])('%o gives one sentence', async (env, sentence) => {
  expect(await runCli(tempFolder(), env)).toEqual({ code: 1, output: expect.stringMatching(sentence) });
});

test('the playground never opens the real store', async () => {
  const folder = tempFolder();
  const cli = spawnCli(folder, { PORT: '0', STORE_URL: 'sqlite://real.sqlite' });
  await cli.says('Open http://127.0.0.1:');
  expect(await cli.kill('SIGTERM')).toBe(0);
  expect(readdirSync(folder)).toContain('real.playground.sqlite');
  expect(readdirSync(folder)).not.toContain('real.sqlite');
});

test('doctor finds each fault and says how to mend it', async () => {
  const s = await emptyServer();
  const doctor = (env = {}) => runCli(s.folder, { ...s.env, ...env }, 'doctor');
  const failing = (line) => ({ code: 1, output: expect.stringMatching(line) });
  expect(await doctor()).toEqual(failing(/FAIL +Commands .*start the bot/));
  await s.start();
  await s.begin();
  const healthy = await doctor();
  expect([healthy.code, healthy.output.match(/^ok +\w+/gm).length]).toEqual([0, 7]);
  expect(healthy.output).not.toContain(s.discord.token);

  writeFileSync(join(s.folder, 'notes.txt'), 'not a database, but long enough to look like one'.repeat(50));
  expect(await doctor({ LOG_LEVEL: 'loud' })).toEqual(failing(/FAIL +Settings +LOG_LEVEL.*choose one of/));
  expect(await doctor({ DISCORD_TOKEN: 'wrong' })).toEqual(failing(/FAIL +Token .*reset the token/));
  expect(await doctor({ STORE_URL: 'sqlite://notes.txt' })).toEqual(failing(/FAIL +Store .*STORE_URL/));
  expect(await doctor({ STORE_URL: 'sqlite://notes.txt/x.sqlite' })).toEqual(
    failing(/FAIL +Store .*cannot be written/),
  );
  expect(await doctor({ DISCORD_TOKEN: '' })).toEqual({
    code: 0,
    output: expect.stringMatching(/note +Token .*playground/),
  });
  await s.backend.commit([{ key: 'channel/1/2', next: '{' }]);
  expect(await doctor()).toEqual(failing(/FAIL +Store +1 of \d+ records.*channel\/1\/2.*backup/));
});
