import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { packagePath } from '../../src/package.js';

const INSTALL_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$)/.test(name))),
  // Without Cairo, as on most machines, `canvas` fails to compile and the other back end has to draw.
  PKG_CONFIG_LIBDIR: '/nonexistent',
  // Optimising SQLite takes most of an install, and proves nothing about the package.
  CFLAGS: '-O0',
  CXXFLAGS: '-O0',
  JOBS: 'max',
};

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env: INSTALL_ENV })).stdout;
}

/** It holds the last commit alone, so a file that was never added is missed. */
export const GIT_URL = `git+${pathToFileURL(packagePath('.')).href.replace(/\/$/, '')}`;

/** Packs a fresh clone, and deletes it so that nothing can lean on it. */
export async function pack(folder) {
  const clone = join(folder, 'clone');
  await run(folder, 'git', 'clone', '--quiet', packagePath('.'), clone);
  const printed = await run(clone, 'npm', 'pack', '--pack-destination', folder);
  rmSync(clone, { recursive: true });
  return join(folder, printed.trim().split('\n').at(-1));
}

export async function installInProject(folder, source) {
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--no-audit', source);
  return join(folder, 'node_modules/.bin/tourelle');
}

export async function installGlobally(folder, source) {
  await run(folder, 'npm', 'install', '--no-audit', '--loglevel=error', '--global', '--prefix', folder, source);
  return join(folder, 'bin/tourelle');
}

/** Starts the command itself, not `node`, so that its first line and its mode count. */
export function start(command, cwd, settings, ...args) {
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...settings } });
  const running = {
    output: '',
    exited: once(child, 'close').then(([code]) => code),
    says: (pattern) => expect.poll(() => running.output, { timeout: 60_000 }).toMatch(pattern),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return running.exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (running.output += chunk));
  onTestFinished(() => running.stop('SIGKILL'));
  return running;
}
