import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { HostError } from '../../host-error.js';

const CONTENTS = {
  gif: 'the film',
  csv: 'the results',
  html: 'the viewer',
};

/** Checked before the match, so that a slip costs no wait and no program. */
export function requireWritable(flag: keyof typeof CONTENTS, file: string, programs: readonly string[]): void {
  const path = resolve(file);
  if (programs.some((program) => resolve(program) === path) || /\.[cm]?[jt]s$/i.test(file)) {
    throw new HostError(
      `--${flag} ${file} would write ${CONTENTS[flag]} over a program: name another file, such as match.${flag}.`,
    );
  }
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('A folder');
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (cause) {
    throw new HostError(`--${flag} ${file} cannot be written: name a file in a folder that exists and is yours.`, {
      cause,
    });
  }
}

/** `again` says how to get the same contents once more. */
export function save(file: string, data: string | Uint8Array, again = 'play the same seed again'): void {
  try {
    writeFileSync(file, data);
  } catch (cause) {
    throw new HostError(`${file} could not be written: check the disk, then ${again}.`, { cause });
  }
}
