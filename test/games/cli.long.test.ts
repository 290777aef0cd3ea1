import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { spawnCli, tempFolder } from '../support/server.js';

async function tourelle(cwd, ...args) {
  const run = spawnCli(cwd, {}, args);
  return [await run.exited, run.output];
}

test.each([
  ['../My Game', 'cannot name a command'],
  ['blox', 'already has a /blox command'],
  ['help', 'already has a /help command'],
  ['mine', './mine already exists'],
])('new refuses %s, and writes nothing', async (name, says) => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, 'mine'));
  expect(await tourelle(cwd, 'new', name)).toEqual([1, expect.stringContaining(says)]);
  expect(readdirSync(cwd, { recursive: true })).toEqual(['mine']);
});

test('check passes a new game, and exits 1 with the cause once it is broken', async () => {
  const cwd = tempFolder();
  await tourelle(cwd, 'new', 'my-game');
  expect(readFileSync(join(cwd, 'my-game/README.md'), 'utf8')).toMatch(/^# My game\n.*GAMES=\.\/my-game tourelle/s);
  const check = () => tourelle(cwd, 'check', './my-game', '--seed', 'x');
  expect(await check()).toEqual([0, expect.stringContaining('my-game passes')]);

  const entry = join(cwd, 'my-game/index.js');
  const source = readFileSync(entry, 'utf8');
  writeFileSync(entry, source.replace('turn: 1 - seat', 'turn: Math.round(Math.random())'));
  const report = /Math\.random was called.*index\.js:\d+.*Seed: x\n.*moves found:\n {2}1\. seat 0: \d\n$/s;
  expect(await check()).toEqual([1, expect.stringMatching(report)]);

  writeFileSync(entry, source.replace("id: 'my-game'", "id: 'maze'"));
  expect(await check()).toEqual([1, expect.stringContaining('/maze is in use')]);
});

test('check names a folder that is not there', async () => {
  expect(await tourelle(tempFolder(), 'check', './lost')).toEqual([1, expect.stringContaining('There is no folder')]);
});
