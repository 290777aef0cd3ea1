import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadConfig, SETTING_NAMES } from '../src/config.js';
import { HostError } from '../src/host-error.js';
import { packagePath } from '../src/package.js';

const TOKEN = 'not-a.real_token.0123';
const FILE = `DISCORD_TOKEN=${TOKEN}\nLOG_LEVEL=debug\n`;

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tourelle-config-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function load(content, env = {}) {
  writeFileSync(join(folder, '.env'), content);
  return loadConfig(env, folder);
}

function refusal(attempt) {
  try {
    attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(HostError);
    expect(error.message).toMatch(/^[^\n]+: [^\n]+\.$/);
    return error.message;
  }
  throw new Error('It was accepted');
}

test('no .env, and the example as it stands, both give the defaults', () => {
  const defaults = {
    store: { kind: 'sqlite', path: join(folder, 'data', 'tourelle.sqlite') },
    logLevel: 'info',
    production: false,
  };
  expect(loadConfig({}, folder)).toEqual(defaults);
  copyFileSync(packagePath('.env.example'), join(folder, '.env'));
  expect(loadConfig({}, folder)).toEqual(defaults);
});

test.each(SETTING_NAMES)('%s is in the example and in the manual', (name) => {
  expect(readFileSync(packagePath('.env.example'), 'utf8')).toMatch(new RegExp(`^(# )?${name}=`, 'm'));
  expect(readFileSync(packagePath('docs/hosting.md'), 'utf8')).toContain(`| \`${name}\` |`);
});

test('the example, given to Docker as --env-file, overrides nothing that the image sets', () => {
  const namesIn = (file, pattern) => readFileSync(packagePath(file), 'utf8').match(pattern);
  const image = namesIn('Dockerfile', /(?<=^ENV )\w+/gm);
  expect(image).toContain('NODE_ENV');
  expect(namesIn('.env.example', /^\w+(?==)/gm).filter((name) => image.includes(name))).toEqual([]);
});

test('the environment wins over .env, unless it is blank', () => {
  expect(load(FILE, { DISCORD_TOKEN: ' ', LOG_LEVEL: 'WARN' })).toMatchObject({ token: TOKEN, logLevel: 'warn' });
});

test.each([
  ['a byte-order mark', `\ufeff${FILE}`],
  ['CRLF', FILE.replaceAll('\n', '\r\n')],
  ['UTF-16 LE', Buffer.from(`\ufeff${FILE.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${FILE}`, 'utf16le').swap16()],
  ['UTF-16 LE with no mark', Buffer.from(FILE.replaceAll('\n', '\r\n'), 'utf16le')],
  ['UTF-16 BE with no mark', Buffer.from(FILE, 'utf16le').swap16()],
  ['CR', FILE.replaceAll('\n', '\r')],
  ['ANSI with curly quotes', Buffer.from(`# r\xe9glages\nDISCORD_TOKEN=\x93${TOKEN}\x94\nLOG_LEVEL=debug`, 'latin1')],
  ['the empty line of the example left below', `${FILE}DISCORD_TOKEN=\r\nLOG_LEVEL=""\r\n`],
  ['lower-case names', FILE.toLowerCase()],
])('reads a .env saved with %s', (_, content) => {
  expect(load(content)).toMatchObject({ token: TOKEN, logLevel: 'debug' });
});

test.each([
  `="${TOKEN}"`,
  `='${TOKEN}'`,
  `=“${TOKEN}”`,
  `=«\u00a0${TOKEN}\u00a0»`,
  ` =  ${TOKEN}  `,
  `=Bot ${TOKEN}`,
  `="bot  ${TOKEN} "`,
  `=Bot "${TOKEN}"`,
  `=\u200b${TOKEN}`,
  `=${TOKEN} # mine`,
])('reads DISCORD_TOKEN%s', (rest) => {
  expect(load(`DISCORD_TOKEN${rest}\n`).token).toBe(TOKEN);
});

test('notices .env.txt, until .env has settings of its own', () => {
  writeFileSync(join(folder, '.env.txt'), FILE);
  expect(refusal(() => loadConfig({}, folder))).toContain('rename that file to .env');
  expect(refusal(() => load('DISCORD_TOKEN=\n'))).toContain('rename that file to .env');
  expect(load(FILE).token).toBe(TOKEN);
});

test('refuses a .env that is a folder, or too large', () => {
  mkdirSync(join(folder, '.env'));
  expect(refusal(() => loadConfig({}, folder))).toContain('is a folder');
  rmSync(join(folder, '.env'), { recursive: true });
  expect(refusal(() => load('#'.repeat(64 * 1024 + 1)))).toContain('over 64 KiB');
});

test.each([
  ['sqlite://my games/é.db', 'my games/é.db'],
  ['sqlite:///var/lib/games.db', '/var/lib/games.db'],
  ['sqlite://~/games.db', join(homedir(), 'games.db')],
])('finds the file of %s', (url, path) => {
  expect(load(`STORE_URL=${url}`).store.path).toBe(resolve(folder, path));
});

test.each(['hunter/2', '12/hunter', '12?hunter', '12#hunter', 'hunter#2', 'hunter%', 'hun@ter/2'])(
  'the Redis password %s is refused with the way to write it, and accepted when written so',
  (password) => {
    const url = (written) => `redis://default:${written}@127.0.0.1:6379/1`;
    const message = refusal(() => loadConfig({ STORE_URL: url(password) }, folder));
    expect(message).toContain('percent-encode the password');
    expect(message).not.toContain('hun');
    const encoded = url(encodeURIComponent(password));
    expect(load(`STORE_URL=${encoded}`).store).toEqual({ kind: 'redis', url: encoded });
  },
);

test.each(['hunter/2', '12/hunter', '12/hunter?2', '12?hunter', '12#hunter', 'hunter%', 'hun@ter/2'])(
  'the PostgreSQL password %s is refused with the way to write it, and accepted when written so',
  (password) => {
    const url = (written) => `postgresql://me:${written}@127.0.0.1:5432/games?sslmode=require`;
    const message = refusal(() => load(`STORE_URL=${url(password)}`));
    expect(message).toContain('percent-encode the password');
    expect(message).not.toContain('hun');
    const encoded = url(encodeURIComponent(password));
    expect(load(`STORE_URL=${encoded}`).store).toEqual({ kind: 'postgres', url: encoded });
  },
);

test('a Redis address that .env cuts at a # gets the same advice', () => {
  expect(refusal(() => load('STORE_URL=redis://:hunter#2@127.0.0.1'))).toContain('%23 for #');
});

test.each(['', '/', '/v10', '/v10/'])('gives discord.js the bare address for /api%s', (end) => {
  expect(load(`DISCORD_API_URL=http://127.0.0.1:80/api${end}`).apiUrl).toBe('http://127.0.0.1:80/api');
});

test.each([
  ['DISCORD_TOKEN', 'hunter2 and more'],
  ['DISCORD_TOKEN', 'hunter2…'],
  ['STORE_URL', 'postgres://me:hunter2@localhost'],
  ['STORE_URL', 'postgres://me@localhost/games&password=hunter2'],
  ['STORE_URL', 'postgres://localhost/games;user=me;password=hunter2'],
  ['STORE_URL', 'postgres://me@localhost/games password=hunter2'],
  ['STORE_URL', 'mysql://me:hunter2@localhost/games'],
  ['QUEUE_URL', 'postgres://me:hunter2@localhost/games'],
  ['STORE_URL', 'sqlite://'],
  ['STORE_URL', 'sqlite://hunter2/'],
  ['STORE_URL', 'sqlite://:memory:'],
  ['DISCORD_API_URL', 'hunter2'],
  ['DISCORD_API_URL', 'localhost:8080/hunter2'],
  ['LOG_LEVEL', 'hunter2'],
  ['CANVAS_BACKEND', 'hunter2'],
])('refuses %s=%s, saying where it is but not what it is', (name, value) => {
  const fromEnvironment = refusal(() => loadConfig({ [name]: value }, folder));
  const fromFile = refusal(() => load(`${name}=${value}`));
  expect(fromEnvironment).toContain(`${name} in the environment `);
  expect(fromFile).toContain(`${name} in .env `);
  expect(fromEnvironment + fromFile).not.toContain('hunter2');
});

test('any bytes after a name give settings or a plain sentence', () => {
  const property = fc.property(fc.constantFrom(...SETTING_NAMES), fc.uint8Array(), (name, bytes) => {
    try {
      expect(load(Buffer.concat([Buffer.from(`${name}=`), bytes])).store.kind).toBe('sqlite');
    } catch (error) {
      expect(error).toBeInstanceOf(HostError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
