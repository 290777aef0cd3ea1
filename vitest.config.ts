import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { NoSkips } from './test/support/no-skips.js';

const ALL = 'test/**/*.test.ts';
const LONG = 'test/**/*.long.test.ts';

/** A file that replaces a module, or a part of one, cannot share its process with other files. */
const mocking = readdirSync(join(import.meta.dirname, 'test'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll(sep, '/')}`)
  .filter((path) =>
    /\bvi\.(mock|doMock|resetModules|spyOn)\(/.test(readFileSync(join(import.meta.dirname, path), 'utf8')),
  );

/**
 * Vitest reads each imported name through a getter, which makes simulations up to three times slower.
 * `npm test` has just built dist/, so there Node imports that itself. `npx vitest` runs the source.
 */
const builtCode: Plugin = {
  name: 'built-code',
  enforce: 'pre',
  apply: () => process.env.npm_lifecycle_event === 'test',
  resolveId(name, importer) {
    if (!importer || !name.startsWith('.')) return undefined;
    const path = relative(import.meta.dirname, resolve(dirname(importer), name));
    return /^(src|commands|bench)[\\/].*\.js$/.test(path) ? join(import.meta.dirname, 'dist', path) : undefined;
  },
};

export default defineConfig({
  // Vitest imports a loaded game itself, so the hook in src/library/ does not see it.
  resolve: { alias: { 'tourelle/sdk': join(import.meta.dirname, 'src/sdk/index.ts') } },
  test: {
    reporters: ['default', new NoSkips()],
    // Vitest would leave a core idle. More workers than cores would make the bot miss Discord's 3 seconds.
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    server: { deps: { external: [/\/dist\/(src|commands|bench)\//] } },
    projects: [
      // Each worker imports discord.js and the games, and compiles the OpenAPI file, once for all its files.
      {
        extends: true,
        plugins: [builtCode],
        test: { name: 'shared', include: [ALL], exclude: [LONG, ...mocking], isolate: false },
      },
      { extends: true, test: { name: 'mocking', include: mocking, exclude: [LONG] } },
      { extends: true, test: { name: 'long', include: [LONG] } },
    ],
  },
});
