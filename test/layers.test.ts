import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/package.js';

const IMPORT = /(?:\bfrom\s+|\bimport\s*\(?\s*)'([^'\s]+)'/g;

const sources = new Map(
  ['src', 'commands']
    .flatMap((folder) =>
      readdirSync(packagePath(folder), { recursive: true }).map((name) => `${folder}/${name}`.replaceAll('\\', '/')),
    )
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file, readFileSync(packagePath(file), 'utf8')]),
);
const gameNames = readdirSync(packagePath('src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

function filesIn(layer) {
  const files = [...sources.keys()].filter((file) => file.startsWith(layer));
  expect(files, layer).not.toEqual([]);
  return files;
}

/** Package names, and project files by their path from the root. */
function importsOf(file) {
  return [...(sources.get(file) ?? '').matchAll(IMPORT)].map(([, target]) =>
    target.startsWith('.') ? posix.join(posix.dirname(file), target).replace(/\.js$/, '.ts') : target,
  );
}

/** Each chain of imports that leads from the layer to something forbidden, however indirectly. */
function breaches(layer, forbidden) {
  const chains = new Map(filesIn(layer).map((file) => [file, file]));
  const found = [];
  for (const [file, chain] of chains) {
    for (const target of importsOf(file)) {
      if (forbidden.some((prefix) => target.startsWith(prefix))) found.push(`${chain} → ${target}`);
      else if (!chains.has(target)) chains.set(target, `${chain} → ${target}`);
    }
  }
  return found;
}

const DISCORD = ['commands/', 'src/discord/', 'src/playground/', 'discord.js', '@discordjs/', 'discord-api-types'];
const STORE = ['src/store/', 'keyv', '@keyv/', 'sqlite3'];
const EACH_GAME = gameNames.map((name) => `src/games/${name}/`);

test.each([
  ['commands/', ['src/playground/']],
  ['src/discord/', ['commands/', 'src/playground/', ...EACH_GAME]],
  ['src/manager/', [...DISCORD, ...EACH_GAME]],
  ['src/games/', [...DISCORD, 'src/manager/', ...STORE]],
  ['src/store/', [...DISCORD, 'src/manager/', ...EACH_GAME]],
  ['src/canvas/', [...DISCORD, 'src/manager/', ...STORE, ...EACH_GAME]],
  ['src/playground/standin', ['commands/', 'src/discord/', 'src/manager/', 'src/games/', ...STORE]],
])('%s keeps to its layer', (layer, forbidden) => {
  expect(breaches(layer, forbidden)).toEqual([]);
});

test.each(['src/manager/', 'src/discord/'])('%s names no game', (layer) => {
  const name = new RegExp(`['"\`/](${gameNames.join('|')})\\b`, 'i');
  const code = (file) => sources.get(file).replace(/^\s*(\/\/|\/?\*).*$/gm, '');
  expect(filesIn(layer).filter((file) => name.test(code(file)))).toEqual([]);
});

test('the search follows static, dynamic and indirect imports', () => {
  expect(breaches('src/cli.ts', ['src/cli/host.ts', 'dotenv'])).toEqual(
    expect.arrayContaining(['src/cli.ts → src/cli/host.ts', 'src/cli.ts → src/config.ts → src/env-file.ts → dotenv']),
  );
});
