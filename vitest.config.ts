import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { NoSkips } from './test/support/no-skips.js';

const ALL = 'test/**/*.test.ts';
const LONG = 'test/**/*.long.test.ts';

/** A file that replaces modules cannot share its process with other files. */
const mocking = readdirSync(join(import.meta.dirname, 'test'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll(sep, '/')}`)
  .filter((path) => /\bvi\.(mock|doMock|resetModules)\(/.test(readFileSync(join(import.meta.dirname, path), 'utf8')));

export default defineConfig({
  test: {
    reporters: ['default', new NoSkips()],
    // Vitest would leave a core idle. More workers than cores would make the bot miss Discord's 3 seconds.
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    projects: [
      // Each worker imports discord.js and the games, and compiles the OpenAPI file, once for all its files.
      { extends: true, test: { name: 'shared', include: [ALL], exclude: [LONG, ...mocking], isolate: false } },
      { extends: true, test: { name: 'mocking', include: mocking, exclude: [LONG] } },
      { extends: true, test: { name: 'long', include: [LONG] } },
    ],
  },
});
