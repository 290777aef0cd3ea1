import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_PROGRAM_BYTES } from '../../beans/engine/constants.js';
import { shipped } from '../../beans/engine/programs.js';
import { HostError } from '../../host-error.js';
import { decodeText } from '../../i18n/decode.js';
import { oneLine } from './terminal.js';

export async function readProgram(file: string): Promise<string> {
  if (isShipped(file)) return shipped(file);
  const bytes = await buffer(createReadStream(file, { end: MAX_PROGRAM_BYTES })).catch(
    (cause: NodeJS.ErrnoException) => {
      if (cause.code === 'ENOENT')
        throw new HostError(`${file} does not exist: give a JavaScript file, starter or house.`);
      if (cause.code === 'EISDIR')
        throw new HostError(`${file} is a folder: give the program’s file, or add --league.`);
      throw new HostError(`${file} cannot be read (${cause.code}): check its path and permissions.`, { cause });
    },
  );
  if (bytes.length > MAX_PROGRAM_BYTES) {
    throw new HostError(`${file} is over the limit of ${MAX_PROGRAM_BYTES / 1024} KiB for a program: shorten it.`);
  }
  const notText = new HostError(`${file} is not a text file: save the program as plain JavaScript, in UTF-8.`);
  let source: string;
  try {
    source = decodeText(bytes);
  } catch {
    throw notText;
  }
  if (source.trim() === '')
    throw new HostError(`${file} is empty: a program defines getClientName, initGame and playTurn.`);
  // NULs with no other control character are those of UTF-16.
  if (source.includes('\0') && /(?![\0\s])\p{Cc}/u.test(source)) throw notText;
  return source;
}

export function isShipped(file: string): file is 'starter' | 'house' {
  return file === 'starter' || file === 'house';
}

export function loadFailure(file: string, loadError: string): string {
  return `${file} does not load. ${loadError}`;
}

export function requireLoaded(
  files: readonly string[],
  peoples: readonly ({ readonly loadError?: string | undefined } | undefined)[],
): void {
  const failures = files.flatMap((file, index) => {
    const loadError = peoples[index]?.loadError;
    return loadError ? [oneLine(loadFailure(file, loadError))] : [];
  });
  if (failures.length > 0) throw new HostError([...new Set(failures)].join('\n'));
}
