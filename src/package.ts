import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Built, this file is dist/src/package.js; under the test runner it is src/package.ts.
const ROOT = fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? '..' : '../..', import.meta.url));

/** A file that ships with Tourelle, wherever it is installed and whatever the working directory. */
export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
}
