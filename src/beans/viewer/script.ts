import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { transform } from 'sucrase';
import { packagePath } from '../../package.js';

const ENTRY = 'beans/viewer/page/main.js';

let script: string | undefined;

/** The page's compiled modules, and those of the engine that they import, as one script. */
export function pageScript(): string {
  script ??= bundle();
  return script;
}

function bundle(): string {
  const paths = new Set([ENTRY]);
  const modules: string[] = [];
  for (const path of paths) {
    const source = readFileSync(packagePath('dist', 'src', path), 'utf8');
    const { code } = transform(source, { transforms: ['imports'], disableESTransforms: true });
    const linked = code.replace(/require\('([^']+)'\)/g, (_, target: string) => {
      if (!target.startsWith('.')) throw new Error(`${path} imports ${target}, which a page cannot load`);
      const found = posix.join(posix.dirname(path), target);
      paths.add(found);
      return `require('${found}')`;
    });
    modules.push(`'${path}': (exports, require) => {${linked}\n}`);
  }
  return `{
const modules = {${modules.join(',\n')}};
const loaded = {};
const require = (path) => {
  if (!loaded[path]) modules[path]((loaded[path] = {}), require);
  return loaded[path];
};
require('${ENTRY}');
}`;
}
