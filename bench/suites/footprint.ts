import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { MATCHES } from '../../src/manager/match/record.js';
import { newId } from '../../src/manager/step.js';
import type { Backend } from '../../src/store/backends/backend.js';
import { openPostgres } from '../../src/store/backends/postgres.js';
import { openSqlite } from '../../src/store/backends/sqlite.js';
import { Transaction } from '../../src/store/transaction.js';
import { redisIn } from '../faults/redis.js';
import { postgresBytes } from '../load/archive.js';
import { unusedId } from '../load/copies.js';
import { MATCHES_A_PAIR, type Model, playModels } from '../load/finished.js';
import { Rig } from '../load/rig.js';
import { launchPostgres, POSTGRES_BIN } from '../postgres-server.js';
import type { Row, Run } from '../suite.js';

const SERVERS = 2000;
const CHANNELS_A_SERVER = 20;
const PAIRS_A_SERVER = 10;
const A_COMMIT = 50;
const BETWEEN_ENDS_MS = 60_000;

type Fill = (backend: Backend) => Promise<void>;

/** Commits copies of the models, in the order of their ends, dealt round pairs of members. */
function filling(models: readonly Model[], count: number): Fill {
  const guildIds = Array.from({ length: count / MATCHES_A_PAIR / PAIRS_A_SERVER }, unusedId);
  const pairs = guildIds.flatMap((guildId) =>
    Array.from({ length: PAIRS_A_SERVER }, () => ({ guildId, userIds: [unusedId(), unusedId()] })),
  );
  return async (backend) => {
    for (let from = 0; from < count; from += A_COMMIT) {
      const transaction = new Transaction(async () => undefined);
      for (let index = from; index < from + A_COMMIT; index++) {
        const [pair, match] = [pairs[index % pairs.length], models[index % models.length]?.match];
        if (!pair || !match) throw new Error('There is nothing to copy');
        const [{ guildId, userIds }, id] = [pair, newId()];
        const players = match.players.map((player, seat) => ({ ...player, id: userIds[seat] ?? '' }));
        const ending = { ...match.ending, at: match.ending.at + index * BETWEEN_ENDS_MS };
        transaction.put(MATCHES, [guildId, id], { ...match, id, place: { ...match.place, guildId }, players, ending });
      }
      if (!(await backend.commit(await transaction.changes()))) throw new Error('The store could not be filled');
    }
  };
}

async function inSqlite(fill: Fill, folder: string): Promise<number> {
  const path = join(folder, 'footprint.sqlite');
  const backend = await openSqlite(path);
  // Closing it moves its log into the file.
  await fill(backend).finally(backend.close);
  return statSync(path).size;
}

async function inRedis(fill: Fill, folder: string): Promise<number> {
  const { url, backend, close } = await redisIn(folder);
  const administrator = new Redis(url);
  const used = async (): Promise<number> => Number(/used_memory:(\d+)/.exec(await administrator.info('memory'))?.[1]);
  try {
    const before = await used();
    await fill(backend);
    return (await used()) - before;
  } finally {
    administrator.disconnect();
    await close();
  }
}

async function inPostgres(fill: Fill): Promise<number> {
  const postgres = await launchPostgres();
  try {
    const backend = await openPostgres(postgres.url);
    await fill(backend).finally(backend.close);
    return await postgresBytes(postgres);
  } finally {
    await postgres.remove();
  }
}

async function* matchSizes({ full, seed }: Run): AsyncIterable<Row> {
  const count = full ? 20_000 : 3000;
  const models = await playModels(seed);
  const played = models.map(({ match }) => `${match.game} of ${match.moves.length} moves`).join(', ');
  const stores = [
    ['SQLite', 'its file', inSqlite, true],
    ['Redis', 'used_memory', inRedis, spawnSync('redis-server', ['--version']).status === 0],
    ['PostgreSQL', 'the table and its indexes', inPostgres, POSTGRES_BIN !== undefined],
  ] as const;
  for (const [name, what, measure, isInstalled] of stores) {
    if (!isInstalled) {
      console.error(`${name} is not measured, since it is not installed.`);
      continue;
    }
    const folder = mkdtempSync(join(tmpdir(), 'tourelle-bench-'));
    const bytes = await measure(filling(models, count), folder).finally(() => rmSync(folder, { recursive: true }));
    const detail = `${what}, with ${count} copies of ${played}`;
    yield { measure: `A finished match in ${name}`, value: bytes / count / 1000, unit: 'kB', detail };
  }
}

/** What one more finished match and one more server cost, for sizing a deployment. */
export default async function* footprint(run: Run): AsyncIterable<Row> {
  yield* matchSizes(run);
  const rig = await Rig.open({ servers: 1, channels: 1 }, run.seed);
  try {
    const before = await (await rig.start()).memory();
    for (let server = 0; server < SERVERS; server++) {
      const guild = rig.discord.addGuild();
      for (let channel = 0; channel < CHANNELS_A_SERVER; channel++) rig.discord.addChannel(guild);
    }
    const after = await (await rig.start()).memory();
    yield {
      measure: 'Memory for a server',
      value: ((after.liveMb - before.liveMb) * 1000) / SERVERS,
      unit: 'kB',
      detail: `live heap with ${SERVERS} more servers of ${CHANNELS_A_SERVER} channels each, and no roles or emoji`,
    };
  } finally {
    await rig.close();
  }
}
