import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { packagePath } from '../package.js';
import { accept, type Result, refuse } from '../result.js';

/** The keys of `exports` that lead to a package's entry when it is imported. */
const ENTRY_KEYS = ['.', 'node', 'import', 'default'];

/** The file to import for a folder or a package's name. A bare name is a folder if `cwd` has one. */
export function findEntry(spec: string, cwd: string): Result<string, string> {
  const name = spec.replace(/^~(?=[/\\])/, () => homedir());
  const isPath = name.startsWith('.') || isAbsolute(name);
  const packages = isPath ? [] : [cwd, packagePath()].flatMap((folder) => packageFolders(name, folder));
  const places = [resolve(cwd, name), ...packages].filter((place) => existsSync(place));
  const entries = places.map(entryAt);
  const entry = entries.find(({ ok }) => ok) ?? entries[0];
  if (entry) return entry;
  return refuse(
    isPath
      ? `There is no folder ${resolve(cwd, name)}: check the path.`
      : `There is no such folder or package in ${cwd}: check the name, or run npm install there.`,
  );
}

function packageFolders(name: string, from: string): string[] {
  const folders = createRequire(resolve(from, 'package.json')).resolve.paths(name) ?? [];
  return folders.map((folder) => join(folder, name));
}

function entryAt(place: string): Result<string, string> {
  if (!statSync(place).isDirectory()) return accept(place);
  const manifest = join(place, 'package.json');
  let named: string | undefined;
  try {
    const { exports, main } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : {};
    named = targetOf(exports) ?? targetOf(main);
  } catch (error) {
    return refuse(`${manifest} cannot be read: ${(error as Error).message}.`);
  }
  const entry = join(place, named ?? 'index.js');
  // As in Node, `main` may leave out the ending, or name a folder.
  const found = [entry, `${entry}.js`, join(entry, 'index.js')].find(
    (file) => existsSync(file) && statSync(file).isFile(),
  );
  if (found) return accept(found);
  return refuse(
    named
      ? `Its package.json names ${entry}, which is missing: build the game, or mend that name.`
      : `${place} has no index.js, and no package.json that names another entry.`,
  );
}

function targetOf(exports: unknown): string | undefined {
  if (typeof exports === 'string') return exports;
  return Object.entries(exports ?? {})
    .filter(([key]) => ENTRY_KEYS.includes(key))
    .map(([, target]) => targetOf(target))
    .find(Boolean);
}
