import type { Config } from '../config.js';
import { HostError } from '../host-error.js';
import {
  checkGames,
  checkPictures,
  checkPostgres,
  checkQueue,
  checkRedis,
  checkStore,
  type Finding,
} from './checks.js';
import { checkDiscord } from './discord-checks.js';
import { configure } from './process.js';
import { wipedDiskWarning } from './wiped-disk.js';

const MARKS = { ok: 'ok  ', note: 'note', fail: 'FAIL' } as const;

/** Prints one line a check, changes no record, and exits with 1 if any check fails. */
export async function doctor(): Promise<never> {
  let config: Config | undefined;
  const settings = await report('Settings', async () => {
    config = configure();
    return { state: 'ok', text: 'All are valid.' };
  });
  const findings = config ? await examine(config) : [];
  if (!config) console.log('The other checks need valid settings.');
  process.exit([settings, ...findings].some(({ state }) => state === 'fail') ? 1 : 0);
}

async function examine(config: Config): Promise<Finding[]> {
  const store = await report('Store', () => checkStore(config));
  const { store: location, queueUrl } = config;
  const redis = location.kind === 'redis' ? [await report('Redis', () => checkRedis(location))] : [];
  // A database that cannot be opened is reported once.
  const postgres =
    location.kind === 'postgres' && store.state === 'ok'
      ? [await report('Postgres', () => checkPostgres(location))]
      : [];
  const queue = queueUrl ? [await report('Queue', () => checkQueue(queueUrl))] : [];
  const wiped = wipedDiskWarning(location, process.env);
  const disk = wiped ? [await report('Disk', async () => ({ state: 'fail', text: wiped }))] : [];
  const pictures = await report('Pictures', checkPictures);
  const games = config.games ? await checkGames(config).catch((error: unknown) => [failure(error)]) : [];
  for (const finding of games) print('Games', finding);
  return [store, ...redis, ...postgres, ...queue, ...disk, pictures, ...games, ...(await checkDiscord(config, report))];
}

async function report(subject: string, check: () => Promise<Finding>): Promise<Finding> {
  const finding = await check().catch(failure);
  print(subject, finding);
  return finding;
}

function print(subject: string, { state, text }: Finding): void {
  console.log(`${MARKS[state]}  ${subject.padEnd(9)} ${text}`);
}

function failure(error: unknown): Finding {
  return { state: 'fail', text: explain(error) };
}

function explain(error: unknown): string {
  if (error instanceof HostError) return error.message;
  const [cause] = String(error instanceof Error ? error.message : error).split('\n');
  return `Part of Tourelle is missing or broken (${cause}): install it again, or in a checkout delete node_modules and run npm start.`;
}
