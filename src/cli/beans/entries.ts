import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_LEAGUE_ENTRANTS } from '../../beans/league/table.js';
import { HostError } from '../../host-error.js';
import { isShipped } from './programs.js';

const PROGRAM = /(?<!\.d)\.m?[jt]s$/i;
const IGNORED = /^(\.|node_modules$|__MACOSX$)/;

/** The files of a league. A folder stands for the programs in it, and in the folders directly inside it. */
export function entryFiles(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => {
    if (isShipped(path)) return [path];
    const kind = kindOf(path);
    if (kind === 'missing') throw new HostError(`${path} does not exist: give programs, folders, starter or house.`);
    const found = kind === 'folder' ? programsIn(path, 1) : [path];
    if (found.length === 0) throw new HostError(`${path} holds no .js or .ts file: give the folder of the entries.`);
    return found;
  });
  if (files.length < 2) throw new HostError('A league needs at least 2 programs: add another, or house.');
  if (files.length > MAX_LEAGUE_ENTRANTS) {
    throw new HostError(
      `A league has at most ${MAX_LEAGUE_ENTRANTS} programs, and you gave ${files.length}: split them into groups.`,
    );
  }
  const real = files.map((file) => (isShipped(file) || kindOf(file) === 'missing' ? file : realpathSync(file)));
  const twice = files.find((_, index) => real.indexOf(real[index] ?? '') !== index);
  if (twice !== undefined) throw new HostError(`${twice} is in the league twice: give it, or its folder, only once.`);
  return files;
}

function kindOf(path: string): 'file' | 'folder' | 'missing' {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return 'missing';
  }
}

function programsIn(folder: string, depth: number): string[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (cause) {
    throw new HostError(`${folder} cannot be read: check its permissions.`, { cause });
  }
  // Not in the order of a locale, which would change from one computer to another.
  return names
    .filter((name) => !IGNORED.test(name))
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      if (kindOf(path) === 'folder') return depth > 0 ? programsIn(path, depth - 1) : [];
      return PROGRAM.test(name) ? [path] : [];
    });
}
