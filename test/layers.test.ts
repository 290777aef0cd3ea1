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
function importsOf(file, files = sources) {
  return [...(files.get(file) ?? '').matchAll(IMPORT)].map(([, target]) =>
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

/** Each may import only from those below it. A folder's subfolders belong to it, unless they are listed. */
const LAYERS = [
  'src/cli.ts',
  'src/cli/',
  'src/playground/',
  'src/bot.ts',
  'src/collections.ts',
  'src/library/hosted/',
  'commands/',
  'src/beans/contest/',
  'src/beans/bookings/',
  'src/discord/connection/',
  'src/discord/interactions/',
  'src/discord/delivery/',
  'src/discord/messages/',
  'src/manager/',
  'src/jobs/',
  'src/library/',
  'src/games/',
  'src/beans/viewer/',
  'src/beans/league/',
  'src/beans/engine/',
  'src/sdk/',
  'src/drawing/',
  'src/store/',
  'src/monitor.ts',
  'src/queues.ts',
  'src/log.ts',
  'src/config.ts',
  'src/env-file.ts',
  'src/shards.ts',
  'src/i18n/',
  'src/host-error.ts',
  'src/package.ts',
  'src/csv.ts',
  'src/result.ts',
];
const layerOf = (file) => LAYERS.findIndex((layer) => file.startsWith(layer));

/** The direct imports, by the files of a layer, that are `wrong`. */
function wrongImports(layer, wrong) {
  return filesIn(layer).flatMap((file) =>
    importsOf(file)
      .filter((target) => wrong(target, file))
      .map((target) => `${file} → ${target}`),
  );
}

/** A circle for each import that closes one. */
function circlesIn(files) {
  const done = new Set();
  const circles = [];
  const visit = (file, chain) => {
    if (chain.includes(file)) circles.push([...chain.slice(chain.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) {
      for (const target of new Set(importsOf(file, files))) visit(target, [...chain, file]);
      done.add(file);
    }
  };
  for (const file of files.keys()) visit(file, []);
  return circles;
}

test('every file is in a layer', () => {
  expect([...sources.keys()].filter((file) => layerOf(file) < 0)).toEqual([]);
});

test.each(LAYERS)('%s imports nothing from above', (layer) => {
  expect(wrongImports(layer, (target, file) => sources.has(target) && layerOf(target) < layerOf(file))).toEqual([]);
});

test.each(gameNames)('the game %s imports only the entry of the SDK', (name) => {
  const folder = `src/games/${name}/`;
  expect(wrongImports(folder, (target) => !target.startsWith(folder) && target !== 'src/sdk/index.ts')).toEqual([]);
});

test('no imports make a circle', () => {
  expect(circlesIn(sources)).toEqual([]);
});

test.each([
  "import { blox } from '../games/blox/index.js';",
  "import type { Move } from '../games/blox/rules/types.js';",
  "export * from '../games/blox/index.js';",
  "await import('../games/blox/index.js');",
])('a circle is found once the SDK has: %s', (line) => {
  const planted = new Map(sources).set('src/sdk/seats.ts', line);
  expect(circlesIn(planted)).toContainEqual(expect.stringContaining('src/sdk/seats.ts → src/games/blox/'));
});

const DISCORD = ['commands/', 'src/discord/', 'src/playground/', 'discord.js', '@discordjs/', 'discord-api-types'];
const STORE = ['src/store/', 'keyv', '@keyv/', 'sqlite3'];
const EACH_GAME = gameNames.map((name) => `src/games/${name}/`);

test.each([
  ['commands/', ['src/playground/']],
  ['src/discord/', ['commands/', 'src/playground/', ...EACH_GAME]],
  ['src/manager/', [...DISCORD, ...EACH_GAME]],
  ['src/games/', [...DISCORD, 'src/manager/', ...STORE]],
  ['src/store/', [...DISCORD, 'src/manager/', ...EACH_GAME]],
  ['src/sdk/', [...DISCORD, 'src/manager/', ...STORE, ...EACH_GAME]],
  ['src/drawing/', [...DISCORD, 'src/manager/', ...STORE, ...EACH_GAME]],
  ['src/playground/standin', ['commands/', 'src/discord/', 'src/manager/', 'src/games/', ...STORE]],
])('%s keeps to its layer, however indirectly', (layer, forbidden) => {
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

/** The words in quotes that are given as a `why`, or handed bare to `refuse`. */
function refusalCodes(source) {
  const places = source.match(/\bwhy\??:[^,;}]+|\bwhy = [^;]+|\brefuse(<\w+>)?\([^{;]+/g) ?? [];
  return places.flatMap((place) => [...place.matchAll(/'([\w-]+)'/g)].map(([, code]) => code));
}

test('refusal codes are spelt like `no-piece-there`', () => {
  const codes = [...sources.values()].flatMap(refusalCodes);
  expect(codes).toEqual(expect.arrayContaining(['no-piece-there', 'no-such-direction', 'stale-menu', 'damaged']));
  expect(codes.filter((code) => !/^[a-z]+(-[a-z]+)*$/.test(code))).toEqual([]);
  expect(refusalCodes("{ why:\n | 'a' | 'bB' }; refuse(f(x) ? 'cC' : 'd');")).toEqual(['a', 'bB', 'cC', 'd']);
});
