import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { packagePath } from '../src/package.js';

// Real npm on a tiny project whose packages are local archives, so nothing is downloaded or compiled.
const root = mkdtempSync(join(tmpdir(), 'tourelle ready '));
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name));
const env = {
  ...Object.fromEntries(inherited),
  NODE_ENV: 'production',
  npm_config_offline: 'true',
  npm_config_cache: join(root, 'cache'),
};
const BUILD = `const fs = require('node:fs');
require('tool');
fs.cpSync('src/main.ts', 'dist/src/main.js');
fs.writeFileSync('dist/src/cli.js', '');
process.exit(fs.readFileSync('src/main.ts', 'utf8') === 'broken' ? 1 : 0);`;

const at = (path) => join(root, path);
const shell = (command) => spawnSync(command, { cwd: root, env, shell: true, encoding: 'utf8' });
const ready = (flags = '') => shell(`node src/ready.mjs ${flags}`);

function write(path, content) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), typeof content === 'string' ? content : JSON.stringify(content));
}

function edit(content) {
  write('src/main.ts', content);
  utimesSync(at('dist/src/main.js'), 1, 1);
}

function steps({ status, stdout, stderr }) {
  expect(status, stderr).toBe(0);
  return stdout.match(/^(Installing|Building)/gm) ?? [];
}

let firstRun: string[];
let lock: string;
beforeAll(() => {
  for (const name of ['library', 'tool']) {
    write(`${name}/package.json`, { name, version: '1.0.0' });
    write(`${name}/index.js`, '');
  }
  write('package.json', {
    name: 'project',
    version: '1.0.0',
    scripts: { build: 'node build.cjs', prepare: 'node src/ready.mjs --prepare' },
    dependencies: { library: 'file:library-1.0.0.tgz' },
    devDependencies: { tool: 'file:tool-1.0.0.tgz' },
  });
  write('build.cjs', BUILD);
  write('src/main.ts', 'first');
  cpSync(packagePath('src/ready.mjs'), at('src/ready.mjs'));
  expect(shell('npm pack ./library ./tool && npm install --package-lock-only --ignore-scripts --no-audit').status).toBe(
    0,
  );
  lock = readFileSync(at('package-lock.json'), 'utf8');
  firstRun = steps(ready());
});
beforeEach(() => expect(ready('--dev').status).toBe(0));
afterAll(() => rmSync(root, { recursive: true }));

test('a fresh clone is installed and built, even in production, and only once', () => {
  expect(firstRun).toEqual(['Installing', 'Building']);
  expect(readFileSync(at('package-lock.json'), 'utf8')).toBe(lock);
  expect(ready()).toMatchObject({ status: 0, stdout: '' });
});

test.each([
  ['18.20.4', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('on Node %s, it exits with %i', (version, status) => {
  write('pretend.cjs', `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
  const stderr = status === 0 ? '' : expect.stringContaining(`cannot run on Node ${version}: install`);
  expect(shell('node --require ./pretend.cjs src/ready.mjs')).toMatchObject({ status, stderr });
});

test('an edited source is built again, with no install', () => {
  edit('second');
  expect(steps(ready())).toEqual(['Building']);
  expect(readFileSync(at('dist/src/main.js'), 'utf8')).toBe('second');
});

test('a package out of step with the lock is replaced, and the others are kept', () => {
  write('node_modules/library/package.json', { name: 'library', version: '0.9.0' });
  write('node_modules/tool/compiled.node', '');
  expect(steps(ready())).toEqual(['Installing']);
  expect(readFileSync(at('node_modules/library/package.json'), 'utf8')).toContain('1.0.0');
  expect(existsSync(at('node_modules/tool/compiled.node'))).toBe(true);
});

test('a built copy starts without the tools, which the tests bring back', () => {
  rmSync(at('node_modules/tool'), { recursive: true });
  expect(steps(ready())).toEqual([]);
  expect(steps(ready('--dev'))).toEqual(['Installing']);
});

test('a failed build is never taken for a good one', () => {
  edit('broken');
  const failure = { status: 1, stderr: expect.stringContaining('The build failed') };
  expect([ready(), ready()]).toMatchObject([failure, failure]);
  edit('mended');
  expect(steps(ready())).toEqual(['Building']);
});

test.skipIf(process.platform === 'win32')('the built command can be run', () => {
  expect(statSync(at('dist/src/cli.js')).mode & 0o111).toBe(0o111);
});

test('npm install builds once, and only when it brings the tools', () => {
  edit('third');
  expect(steps(shell('npm install --omit=dev'))).toEqual([]);
  expect(existsSync(at('node_modules/tool'))).toBe(false);
  expect(steps(shell('npm install --include=dev'))).toEqual(['Building']);
  expect(steps(ready())).toEqual([]);
});

test.each(['npm pack --dry-run', 'npm install --global --foreground-scripts --prefix global .'])(
  '%s installs and builds a fresh clone, once',
  (command) => {
    for (const folder of ['node_modules', 'dist']) rmSync(at(folder), { recursive: true });
    expect(steps(shell(command))).toEqual(['Installing', 'Building']);
    expect(existsSync(at('node_modules/library'))).toBe(true);
  },
);
