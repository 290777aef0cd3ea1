import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { COLLECTIONS } from '../collections.js';
import type { Config } from '../config.js';
import { HostError } from '../host-error.js';
import {
  openBackend,
  openPostgresBackend,
  openRedisBackend,
  storeName,
  whyUnwritable,
} from '../store/backends/open.js';
import { RETIRED } from '../store/migrations/retired.js';
import { parseKey, readRecord } from '../store/record.js';
import { Store } from '../store/store.js';
import { nearestExisting } from './wiped-disk.js';

const LISTED_RECORDS = 5;

export interface Finding {
  readonly state: 'ok' | 'note' | 'fail';
  /** What was found and, unless all is well, how to mend it. */
  readonly text: string;
}

export async function checkStore({ store: location }: Config): Promise<Finding> {
  const name = storeName(location);
  if (location.kind === 'sqlite') {
    requireWritable(location.path);
    if (!existsSync(location.path)) return { state: 'ok', text: `${name} will be created at the first start.` };
  }
  const backend = await openBackend(location);
  const store = new Store(backend, COLLECTIONS);
  let count = 0;
  let unwritable: string | undefined;
  const unreadable: string[] = [];
  try {
    for await (const [key, text] of store.entries('')) {
      count++;
      if (!isReadable(store, key, text)) unreadable.push(key);
    }
    unwritable = await whyUnwritable(backend, location);
  } catch (cause) {
    throw new HostError(`${name} cannot be read through: stop the bot and restore a backup.`, { cause });
  } finally {
    await store.close();
  }
  if (unwritable) return { state: 'fail', text: unwritable };
  if (unreadable.length === 0) return { state: 'ok', text: `${name} holds ${count} records, all readable.` };
  const examples = unreadable.slice(0, LISTED_RECORDS).join(', ');
  return {
    state: 'fail',
    text: `${unreadable.length} of ${count} records are damaged or from a newer release (${examples}): upgrade Tourelle, or restore a backup.`,
  };
}

/** Without these, Redis can lose a move that was shown. */
const DURABLE = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' };

export async function checkRedis(location: Extract<Config['store'], { kind: 'redis' }>): Promise<Finding> {
  const backend = await openRedisBackend(location);
  const found = await backend.settings(...Object.keys(DURABLE)).catch(() => undefined);
  await backend.close();
  const lines = (settings: [string, string][]): string => settings.map((pair) => `"${pair.join(' ')}"`).join(', ');
  const wanted = Object.entries(DURABLE);
  if (!found) return { state: 'note', text: `It does not show its settings: ask your provider for ${lines(wanted)}.` };
  const wrong = wanted.filter(([name, value]) => found[name] !== value);
  return wrong.length === 0
    ? { state: 'ok', text: 'Every write reaches the disk, and nothing is evicted.' }
    : { state: 'fail', text: `It could lose games: set ${lines(wrong)} with CONFIG SET, then run CONFIG REWRITE.` };
}

/** With one of these off, PostgreSQL can lose a move that was shown. */
const POSTGRES_DURABLE = ['fsync', 'synchronous_commit'];

export async function checkPostgres(location: Extract<Config['store'], { kind: 'postgres' }>): Promise<Finding> {
  const backend = await openPostgresBackend(location);
  const found = await backend.settings(...POSTGRES_DURABLE).finally(backend.close);
  const off = POSTGRES_DURABLE.filter((name) => found[name] === 'off').join(' and ');
  return off
    ? {
        state: 'fail',
        text: `A crash could lose moves: turn on ${off} in its settings, unless your provider keeps writes safe another way.`,
      }
    : { state: 'ok', text: 'Every move reaches the disk before it is shown.' };
}

export async function checkQueue(url: string): Promise<Finding> {
  const location = { kind: 'redis', url } as const;
  const backend = await openRedisBackend(location, 'QUEUE_URL');
  const refusal = await backend.probe().catch((error: Error) => error);
  await backend.close();
  const name = storeName(location);
  return refusal
    ? {
        state: 'fail',
        text: `${name} takes no jobs (${refusal.message}): point QUEUE_URL at a primary with memory to spare.`,
      }
    : { state: 'ok', text: `${name} takes jobs for workers.` };
}

function isReadable(store: Store, key: string, text: string): boolean {
  const collection = [...store.collections, ...RETIRED].find(({ name }) => name === parseKey(key).name);
  return collection !== undefined && readRecord(collection, text).ok;
}

/** SQLite writes its log beside the file, so the folder counts too. */
function requireWritable(file: string): void {
  const folder = nearestExisting(dirname(file));
  try {
    if (!statSync(folder).isDirectory()) throw new Error('Not a folder');
    for (const path of existsSync(file) ? [folder, file] : [folder]) accessSync(path, constants.W_OK);
  } catch (cause) {
    throw new HostError(`${file} cannot be written: give this user its folder, or change STORE_URL.`, { cause });
  }
}

/** One finding for each game that is left out, and one for each that is loaded. */
export async function checkGames({ games }: Config): Promise<Finding[]> {
  const { encodePng } = await import('../drawing/encode/png.js');
  const { firstLine } = await import('../library/load.js');
  const library = await (await import('../library/hosted/index.js')).openLibrary(games);
  const findings = library.faults.map((text): Finding => ({ state: 'fail', text }));
  for (const { id, pictures } of library.games) {
    try {
      await encodePng(pictures.help('en').picture);
      findings.push({ state: 'ok', text: `/${id} is loaded from ${library.files.get(id)}.` });
    } catch (error) {
      findings.push({ state: 'fail', text: `/${id} cannot draw (${firstLine(error)}): run tourelle check on it.` });
    }
  }
  return findings;
}

export async function checkPictures(): Promise<Finding> {
  const backendName = (await import('../drawing/backend.js')).loadBackend().name;
  const [{ encodePng }, { TOPICS }] = await Promise.all([
    import('../drawing/encode/png.js'),
    import('../games/index.js'),
  ]);
  for (const { pictures } of TOPICS) await encodePng(pictures.help('en').picture);
  return {
    state: 'ok',
    text: `Drawn by ${backendName === 'napi' ? '@napi-rs/canvas' : 'canvas'}, with the font in assets/.`,
  };
}
