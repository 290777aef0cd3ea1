import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { HostError } from '../host-error.js';
import type { Backend, Change, Saving } from './backends/backend.js';
import { parseJson } from './record.js';

const VERSION = 1;
const BATCH = 200;

// One JSON value a line: the header, then [key, text] for each record, then the footer.
// The checksum covers every line before the footer, without its ending. Both ends mention it, so that damage to one cannot
// make the file pass for an early backup, which has none. The release that wrote those ignores both fields.
const header = z.object({ tourelleBackup: z.number(), checksum: z.string().optional() });
const saving = z.tuple([z.string(), z.string().nullable()]);
const footer = z.object({ lines: z.number(), sha256: z.string().optional() });
const timed = z.object({ wakeAt: z.number() });

/** Copies the store as it stood at one instant. An earlier backup is replaced only by a whole one that holds something. */
export async function backUp(backend: Backend, path: string): Promise<void> {
  if (existsSync(path) && !(await mayReplace(path))) {
    throw new HostError(`${path} exists and is not a backup, so it is left alone: choose another name.`);
  }
  async function* lines(): AsyncGenerator<string> {
    let count = 0;
    const hash = createHash('sha256');
    const summed = (value: unknown): string => {
      const line = JSON.stringify(value);
      hash.update(line);
      return `${line}\n`;
    };
    yield summed({ tourelleBackup: VERSION, checksum: 'sha256' });
    for await (const entry of backend.snapshot()) {
      count++;
      yield summed(entry);
    }
    if (count === 0) {
      throw new HostError(
        `The store is empty, so nothing was written to ${path}: run this in the bot's folder, with the bot's STORE_URL.`,
      );
    }
    yield `${JSON.stringify({ lines: count, sha256: hash.digest('hex') })}\n`;
  }
  const draft = `${path}.${process.pid}.part`;
  const source = lines();
  try {
    // It holds the hands of running games.
    await pipeline(source, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, path);
  } catch (cause) {
    // The pipeline does not wait for the snapshot to let go of the store.
    await source.return(undefined).catch(() => undefined);
    await rm(draft, { force: true }).catch(() => undefined);
    if (cause instanceof HostError) throw cause;
    throw new HostError(
      `${path} was not written (${(cause as Error).message}): check its folder, the disk and the store.`,
      { cause },
    );
  }
}

/** Loads a backup into an empty store, and gives the number of records. Opening can create a store, so the file is checked first. */
export async function restore(open: () => Promise<Backend>, path: string): Promise<number> {
  for await (const _ of savingsIn(path));
  const backend = await open();
  try {
    return await load(backend, path);
  } catch (cause) {
    if (cause instanceof HostError) throw cause;
    throw new HostError(
      `The restore did not finish (${(cause as Error).message}): check that the store has room, empty it and restore again.`,
      { cause },
    );
  } finally {
    await backend.close();
  }
}

async function load(backend: Backend, path: string): Promise<number> {
  if ((await backend.range('', '~', 1)).length > 0) {
    throw new HostError(
      'The store is not empty, so nothing was restored: set STORE_URL to a new file or an empty database.',
    );
  }
  let records = 0;
  const batch = new Map<string, string | null>();
  const flush = async (): Promise<void> => {
    const change = async ([key, text]: Saving): Promise<Change> => {
      const wakeAt = timed.safeParse(parseJson(text ?? '')).data?.wakeAt;
      return { key, expected: await backend.get(key), next: text ?? undefined, wakeAt };
    };
    const changes = await Promise.all([...batch].map(change));
    batch.clear();
    for (const { expected, next } of changes) records += Number(next !== undefined) - Number(expected !== undefined);
    if (changes.length > 0 && !(await backend.commit(changes))) {
      throw new HostError('Something else is writing to the store: stop the bot, empty the store and restore again.');
    }
  };
  for await (const [key, text] of savingsIn(path)) {
    if (batch.set(key, text).size >= BATCH) await flush();
  }
  await flush();
  return records;
}

async function* linesIn(path: string): AsyncGenerator<string> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new HostError(`${path} is not a file: give the one that tourelle backup wrote.`);
  const input = createReadStream(path);
  try {
    // `trim` also removes a byte-order mark.
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY }))
      if (line.trim()) yield line.trim();
  } catch (cause) {
    throw new HostError(`${path} cannot be read (${(cause as Error).message}): check that this user may open it.`, {
      cause,
    });
  } finally {
    input.destroy();
  }
}

async function mayReplace(path: string): Promise<boolean> {
  if (!statSync(path).isFile()) return false;
  for await (const first of linesIn(path)) return header.safeParse(parseJson(first)).success;
  return true;
}

async function* savingsIn(path: string): AsyncGenerator<Saving> {
  let count = -1;
  let start: z.infer<typeof header> | undefined;
  const hash = createHash('sha256');
  for await (const line of linesIn(path)) {
    const value = parseJson(line);
    if (!start) {
      start = header.safeParse(value).data;
      if (!start) break;
      if (start.tourelleBackup > VERSION)
        throw new HostError(`${path} was written by a newer release: upgrade Tourelle to restore it.`);
    } else {
      const end = footer.safeParse(value).data;
      if (end?.lines === count) {
        const early = start.checksum === undefined && end.sha256 === undefined;
        if (early || end.sha256 === hash.digest('hex')) return;
        throw new HostError(
          `${path} has changed since it was written (its checksum differs), so nothing was restored: use another backup.`,
        );
      }
      const entry = saving.safeParse(value);
      if (!entry.success)
        throw new HostError(`${path} is damaged at line ${count + 2}, so nothing was restored: use another backup.`);
      yield entry.data;
    }
    hash.update(line);
    count++;
  }
  throw new HostError(
    `${path} is ${count < 0 ? 'not a backup' : 'cut short'}, so nothing was restored: give a whole file that tourelle backup wrote.`,
  );
}
