import { accessSync, constants, createReadStream, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MAX_PEOPLES, MAX_PROGRAM_BYTES } from '../beans/engine/constants.js';
import { type ContestResult, type Progress, placeOf, type Size } from '../beans/engine/contract.js';
import { playContest } from '../beans/engine/match/index.js';
import { shipped } from '../beans/engine/programs.js';
import { logText } from '../beans/engine/sandbox/log.js';
import { loadCanvasBackend } from '../config.js';
import { HostError } from '../host-error.js';
import { decodeText } from '../i18n/decode.js';
import { secretSeed } from '../sdk/random.js';
import { chooseCanvas } from './process.js';

const BAR_WIDTH = 30;
const MAX_PICTURE_BYTES = 10 * 2 ** 20;
/** Characters that drive a terminal, or turn its text backwards. */
const CONTROLS = /(?![\n\t])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

export interface BeansOptions {
  readonly seed?: string;
  readonly size: Size;
  readonly turns: number;
  readonly gif?: string;
  readonly json?: boolean;
}

/** Plays one match here, as the bot would. */
export async function beans(files: readonly string[], options: BeansOptions): Promise<void> {
  const { seed = secretSeed().slice(0, 8), size, turns, gif, json } = options;
  if (files.length > MAX_PEOPLES) {
    throw new HostError(`A match has at most ${MAX_PEOPLES} programs, and you gave ${files.length}: leave some out.`);
  }
  const seats = files.length === 1 ? [...files, 'house'] : files;
  const entrants = await Promise.all(seats.map(async (file) => ({ source: await readProgram(file) })));
  if (gif !== undefined) {
    requireWritable(gif, files);
    await loadCanvas();
  }
  const pictures = gif === undefined ? undefined : ({ language: 'en', maxBytes: MAX_PICTURE_BYTES } as const);
  const result = await playContest({ seed, size, turns, entrants, pictures }, progressBar(turns));
  console.log(escapeControls(json ? asJson(result) : asText(result, seats, size)));
  if (result.stopped) console.error('The clock stopped a program, so this seed may not give this result again.');
  if (gif !== undefined) saveFilm(gif, result.film);
}

async function readProgram(file: string): Promise<string> {
  if (file === 'starter' || file === 'house') return shipped(file);
  const bytes = await buffer(createReadStream(file, { end: MAX_PROGRAM_BYTES })).catch(
    (cause: NodeJS.ErrnoException) => {
      if (cause.code === 'ENOENT')
        throw new HostError(`${file} does not exist: give a JavaScript file, starter or house.`);
      if (cause.code === 'EISDIR') throw new HostError(`${file} is a folder: give the JavaScript file itself.`);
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

/** Checked before the match, so that a slip costs no wait and no program. */
function requireWritable(gif: string, programs: readonly string[]): void {
  if (programs.some((file) => resolve(file) === resolve(gif)) || /\.[cm]?[jt]s$/i.test(gif)) {
    throw new HostError(`--gif ${gif} would write the film over a program: name another file, such as match.gif.`);
  }
  const path = resolve(gif);
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('A folder');
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (cause) {
    throw new HostError(`--gif ${gif} cannot be written: name a file in a folder that exists and is yours.`, { cause });
  }
}

/** Before the match, so that a back end that cannot load is reported at once. */
async function loadCanvas(): Promise<void> {
  chooseCanvas(loadCanvasBackend(process.env, process.cwd()));
  (await import('../drawing/backend.js')).loadBackend();
}

function saveFilm(gif: string, film: Uint8Array | undefined): void {
  if (!film)
    throw new HostError(`The film is over ${MAX_PICTURE_BYTES / 2 ** 20} MiB: try fewer turns or a smaller map.`);
  try {
    writeFileSync(gif, film);
  } catch (cause) {
    throw new HostError(`${gif} could not be written: check the disk, then play the same seed again.`, { cause });
  }
  console.error(`The film is in ${gif}.`);
}

/** A terminal gets one line that fills; a file or a pipe gets a line for each quarter. */
function progressBar(turns: number): Progress {
  const { isTTY } = process.stderr;
  let shown = 0;
  return (share) => {
    const stage = Math.floor(share * (isTTY ? 100 : 4));
    if (stage === shown) return;
    shown = stage;
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    const line = `[${bar}] turn ${Math.round(share * turns)} of ${turns}`;
    process.stderr.write(isTTY ? `\r${line}${share === 1 ? '\n' : ''}` : `${line}\n`);
  };
}

function asJson({ seed, turns, peoples }: ContestResult): string {
  return JSON.stringify(
    { seed, turns, peoples: peoples.map(({ name, score, inert, log }) => ({ name, score, inert, log })) },
    null,
    2,
  );
}

/** The logs come first, so that the result is what stays on the screen. */
function asText({ seed, turns, peoples }: ContestResult, files: readonly string[], size: Size): string {
  const seats = peoples.map((people, index) => ({
    ...people,
    log: logText(people.entries, 'en'),
    title: `${people.name} (${files[index]})`,
  }));
  const logs = seats
    .filter(({ log }) => log.length > 0)
    .flatMap(({ title, log }) => [`Log of ${title}`, ...log.map((line) => `  ${line.replaceAll('\n', '\n  ')}`), '']);
  const width = Math.max(...seats.map(({ title }) => title.length));
  const ranking = seats
    .toSorted((a, b) => b.score - a.score)
    .map(({ title, score, inert }) => {
      const count = `${String(score).padStart(5)} ${score === 1 ? 'bean' : 'beans'}`;
      return `${placeOf(score, seats)}. ${title.padEnd(width)} ${count}${inert ? ', inert (see its log)' : ''}`;
    });
  return [...logs, ...ranking, `Seed ${seed}, ${size} map, ${turns} ${turns === 1 ? 'turn' : 'turns'}`].join('\n');
}

/** The escapes are JSON's, so that `--json` still parses to the same strings. */
function escapeControls(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
