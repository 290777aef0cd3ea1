import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package.js';
import * as sdk from '../../src/sdk/index.js';

const guide = readFileSync(packagePath('docs/adding-a-game.md'), 'utf8');

/** Read from the source, since types leave no trace in the module. */
function exportsOf(file) {
  const source = readFileSync(file, 'utf8');
  const found = (pattern) => [...source.matchAll(pattern)].map(([, part]) => part);
  return [
    ...found(/^export (?:async )?(?:function|const|class|enum|interface|type) (\w+)/gm),
    ...found(/^export (?:type )?\{([^}]+)\}/gm).flatMap((names) => names.match(/\w+(?=\s*(,|$))/g)),
    ...found(/^export \* from '(.+)\.js'/gm).flatMap((path) => exportsOf(join(dirname(file), `${path}.ts`))),
  ];
}

test('the reference lists exactly what the entry exports', () => {
  const exported = exportsOf(packagePath('src/sdk/index.ts'));
  expect(exported).toEqual(expect.arrayContaining([...Object.keys(sdk), 'Rules']));
  const firstCells = guide.split('\n## Reference\n')[1].match(/^\|[^|]+/gm);
  const listed = [...firstCells.join().matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name);
  expect(listed.sort()).toEqual(exported.sort());
});

test('the code in the guide is that of the example', () => {
  const folder = packagePath('examples/four-in-a-row');
  const unindented = (code) => code.replace(/^ +/gm, '');
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|ftl)$/.test(name));
  const example = unindented(files.map((name) => readFileSync(join(folder, name), 'utf8')).join(''));
  const quoted = [...guide.matchAll(/```(?:js|ftl)\n(.+?)```/gs)].map(([, code]) => unindented(code));
  expect(quoted).not.toEqual([]);
  expect(quoted.filter((code) => !example.includes(code))).toEqual([]);
});
