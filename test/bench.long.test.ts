import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/package.js';

test('the benchmark offers each file of bench/suites once, and each is a suite', async () => {
  const help = execFileSync(process.execPath, [packagePath('dist/bench/main.js'), '--help'], { encoding: 'utf8' });
  const offered = JSON.parse(`[${/\(choices:([^)]*)\)/.exec(help)[1]}]`);
  const sources = readdirSync(packagePath('bench/suites')).map((file) => basename(file, '.ts'));
  expect(offered.sort()).toEqual(sources.sort());
  for (const name of offered)
    expect((await import(packagePath(`dist/bench/suites/${name}.js`))).default, name).toBeTypeOf('function');
});
