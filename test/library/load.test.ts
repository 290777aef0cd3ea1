import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config.js';
import { openLibrary } from '../../src/library/hosted/index.js';
import { loadGame } from '../../src/library/load.js';
import { packagePath } from '../../src/package.js';
import { spawnCli, tempFolder } from '../support/server.js';
import { writeFiles, writeStones } from './stones.js';

test('GAMES is a list, whatever the spaces, quotes and repeats', () => {
  const cwd = tempFolder();
  expect(loadConfig({ GAMES: '"./my game" , @ann/b,, @ann/b,' }, cwd).games).toEqual({
    specs: ['./my game', '@ann/b'],
    cwd,
  });
  expect(loadConfig({ GAMES: ' ' }, cwd).games).toBeUndefined();
});

test.each([
  ['./stones', 'stones'],
  ['stones/', 'stones'],
  ['./my games/stones/', 'my games/stones'],
  ['./stones/index.js', 'stones'],
  ['./built', 'built', { entry: 'lib/game.js', manifest: { main: 'lib/game' } }],
  [
    '@ann/stones',
    'node_modules/@ann/stones',
    { entry: 'a.js', manifest: { exports: { '.': { types: './a.d.ts', import: './a.js' } } } },
  ],
])('%s is loaded', async (spec, folder, options) => {
  const cwd = tempFolder();
  writeStones(join(cwd, folder), options);
  expect(await loadGame(spec, cwd)).toMatchObject({ ok: true, value: { id: 'stones' } });
  expect(await loadGame(join(cwd, folder), '/')).toMatchObject({ ok: true });
});

test('a game gets the running SDK under node --import, even with another copy beside it', () => {
  const cwd = writeStones(tempFolder());
  writeFiles(cwd, { 'node_modules/tourelle/package.json': '{ "exports": { "./sdk": "./missing.js" } }' });
  const hook = pathToFileURL(packagePath('dist/src/library/register.js')).href;
  const script = "import('./index.js').then((game) => console.log(game.default.id))";
  expect(execFileSync(process.execPath, ['--import', hook, '-e', script], { cwd, encoding: 'utf8' })).toBe('stones\n');
});

const files = (written) => (folder) => writeFiles(folder, written);
const stones = (options) => (folder) => writeStones(folder, options);
const withOptions = (options) => stones({ more: `commands: { options: ${JSON.stringify(options)} }` });
const option = (name, more) => ({ name, type: 'string', description: { en: 'An option' }, ...more });
const choices = (count, en) => Array.from({ length: count }, (_, index) => ({ value: `v${index}`, name: { en } }));

test.each([
  [/no folder/, () => {}],
  [/has no index\.js/, files({ 'readme.txt': '' })],
  [/package\.json cannot be read/, files({ 'package.json': '{' })],
  [/which is missing: build/, files({ 'package.json': '{ "main": "dist/game.js" }' })],
  [/failed to load \(Error: boom\)/, files({ 'index.js': 'throw new Error("boom");' })],
  [/default export is not a game/, files({ 'index.js': 'export const game = {};' })],
  [/rules is missing/, files({ 'index.js': 'export default { id: "bad" };' })],
  [/rules\.outcome must be a function/, stones({ more: 'rules: { ...rules, outcome: undefined }' })],
  [/rules\.seats must be a whole number from 1 to 6/, stones({ more: 'rules: { ...rules, seats: 7 }' })],
  [/id must be 1 to 32 small letters/, stones({ id: 'My Game' })],
  ...['blox', 'beans', 'help', 'good'].map((id) => [new RegExp(`name /${id} is in use`), stones({ id })]),
  [/description of \/stones has \d+ characters in en/, stones({ title: 'long'.repeat(30) })],
  [/help in en has more than 1900/, stones({ more: 'words: { help: () => "a".repeat(1901) }' })],
  [/cannot be made \(Error: boom\)/, stones({ more: 'words: { help() { throw new Error("boom"); } }' })],
  [/the name "Size"/, withOptions([option('Size')])],
  [/two options called opponent/, withOptions([option('opponent')])],
  [/26 choices/, withOptions([option('size', { choices: choices(26, 'a') })])],
  [/of at most 8000/, withOptions([...'abcd'].map((name) => option(name, { choices: choices(25, 'a'.repeat(100)) })))],
])('a game is left out, and the others stay: %s', async (cause, write) => {
  const cwd = tempFolder();
  writeStones(join(cwd, 'good'), { id: 'good' });
  write(join(cwd, 'bad'));
  const { games, faults } = await openLibrary({ specs: ['./good', './bad'], cwd });
  expect(faults).toEqual([expect.stringMatching(cause)]);
  expect(faults[0]).toContain('"./bad" in GAMES');
  expect(games.map(({ id }) => id)).toEqual(['good']);
});

test('the game that would be the 26th choice of /help is left out', async () => {
  const cwd = tempFolder();
  const specs = Array.from({ length: 21 }, (_, index) => writeStones(join(cwd, `g${index}`), { id: `g${index}` }));
  const { games, faults } = await openLibrary({ specs, cwd });
  expect(games).toHaveLength(20);
  expect(faults).toEqual([expect.stringMatching(/g20" .* 26 choices/)]);
});

test('doctor and the start both name what is left out, and the playground opens', async () => {
  const cwd = tempFolder();
  writeStones(join(cwd, 'stones'));
  const env = { GAMES: './stones,nowhere', PORT: '0', LOG_LEVEL: 'silent' };
  const doctor = spawnCli(cwd, env, ['doctor']);
  expect(await doctor.exited).toBe(1);
  expect(doctor.output).toMatch(/FAIL {2}Games +"nowhere" in GAMES is left out\. There is no such folder or package/);
  expect(doctor.output).toMatch(/ok +Games +\/stones is loaded/);

  const playground = spawnCli(cwd, env);
  await playground.says('Open http');
  expect(playground.output.match(/".*" in GAMES is left out/g)).toEqual(['"nowhere" in GAMES is left out']);
});
