import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { components, emptyServer, tempFolder } from '../support/server.js';
import { start } from './installation.js';

/** An author's first steps, in an empty folder, with this `tourelle` command. */
export async function expectNewGamePlays(command, ...before) {
  const cwd = tempFolder();
  for (const args of [
    ['new', 'last-stone'],
    ['check', 'last-stone'],
  ]) {
    const step = start(command, cwd, {}, ...before, ...args);
    expect(await step.exited, step.output).toBe(0);
  }
  const tested = execFileSync(process.execPath, ['--test', '--test-reporter=tap'], { cwd: join(cwd, 'last-stone') });
  expect(`${tested}`).toContain('# pass 3');

  const s = await emptyServer();
  const bot = start(command, cwd, { ...s.env, GAMES: './last-stone' }, ...before);
  await bot.says('Tourelle is online');
  await s.begin('last-stone');
  const takeTwo = () => components(s.lastPublic()).find(({ label }) => label === 'Take 2');
  await s.discord.until(takeTwo);
  await s.click(s.ann, s.lastPublic(), 'Take 2');
  await s.discord.until(() => s.lastPublic().content.includes('took 2') && s.lastPublic().attachments.length);
  expect(s.lastPublic().content).toContain('Ann took 2.');
  expect(await bot.stop()).toBe(0);
}
