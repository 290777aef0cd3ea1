import { MATCHES } from '../../src/manager/match/record.js';
import { ENDED } from '../../src/manager/results/history-index.js';
import type { Message } from '../../src/playground/standin/index.js';
import { Transaction } from '../../src/store/transaction.js';
import { fillArchive, memberOfPair, postgresBytes } from '../load/archive.js';
import { MATCHES_A_PAIR, type Model, playModels } from '../load/finished.js';
import { median } from '../load/median.js';
import { Rig } from '../load/rig.js';
import { launchPostgres, POSTGRES_BIN, type PostgresServer } from '../postgres-server.js';
import type { Row, Run } from '../suite.js';

const FEW = 100;
const LAYOUT = { servers: 1000, channels: 100 };
/** With `FEW` matches, each of these still has two full pages. */
const FEWEST_PAIRS = 5;
const WARM_UP = 50;
const ROUNDS = 400;
/** A prime, so that the pairs who ask are far apart, and each asks once before any asks again. */
const STRIDE = 7919;

interface Archive {
  readonly rig: Rig;
  readonly postgres: PostgresServer;
  readonly pairs: number;
}

type Closer = () => Promise<void>;

async function open(count: number, models: readonly Model[], seed: string, closers: Closer[]): Promise<Archive> {
  const postgres = await launchPostgres();
  closers.unshift(postgres.remove);
  const rig = await Rig.open({ ...LAYOUT, storeUrl: postgres.url }, seed);
  closers.unshift(() => rig.close());
  const pairs = Math.max(FEWEST_PAIRS, Math.floor(count / MATCHES_A_PAIR));
  await postgres.stop();
  await postgres.start({ fsync: 'off', full_page_writes: 'off', max_wal_size: '4GB' });
  await fillArchive(postgres, models, { count, pairs, guildIds: rig.guilds.map(({ id }) => id) });
  // What is measured runs on PostgreSQL's default settings.
  await postgres.stop();
  await postgres.start();
  await verifyCopies(rig, count);
  return { rig, postgres, pairs };
}

/** There must be as many as is claimed, with the indexes and links that the bot would have written. */
async function verifyCopies({ manager: { store }, backend }: Rig, count: number): Promise<void> {
  if ((await store.countIndexed(ENDED, ['~'])) !== count) throw new Error('Some matches were not copied');
  for (const [, ...id] of await store.firstIndexed(ENDED, FEW)) {
    const transaction = new Transaction((key) => backend.get(key));
    await transaction.reindex(MATCHES, id);
    if (!(await transaction.get(MATCHES, id)) || (await transaction.changes()).length > 0)
      throw new Error('A copy is not as the bot would have stored it');
  }
}

const isFullPage = ({ content }: Message): boolean => content.includes('`10.`');

async function historyPage({ rig: { discord, guilds }, pairs }: Archive, round: number): Promise<number> {
  const pair = (round * STRIDE) % pairs;
  const guild = guilds[pair % guilds.length];
  if (!guild) throw new Error('There is no server');
  const member = discord.addMember(guild, { id: memberOfPair(pair), username: 'member' });
  const exchange = discord.command(member, discord.addChannel(guild), 'history');
  await exchange.until(() => exchange.messages.some(isFullPage));
  return exchange.ageMs;
}

const MEASURES: readonly (readonly [string, (archive: Archive, round: number) => Promise<number>])[] = [
  ['A turn', async ({ rig }) => median(await rig.play(1, 1))],
  ['`/history`', historyPage],
];

export default async function* archive({ full, seed, matches }: Run): AsyncIterable<Row> {
  if (!POSTGRES_BIN) return console.error('The archive suite is skipped, since PostgreSQL is not installed.');
  const count = matches ?? (full ? 1_000_000 : 20_000);
  const models = await playModels(seed);
  const closers: Closer[] = [];
  try {
    const [small, large] = [await open(FEW, models, seed, closers), await open(count, models, seed, closers)];
    const gigabytes = ((await postgresBytes(large.postgres)) / 1e9).toFixed(2);
    for (const { rig } of [small, large]) await rig.start();
    for (const [name, measure] of MEASURES) {
      const times = new Map([small, large].map((side) => [side, [] as number[]]));
      for (let round = 0; round < WARM_UP + ROUNDS; round++) {
        for (const side of round % 2 ? [small, large] : [large, small])
          times.get(side)?.push(await measure(side, round));
      }
      const [few = 0, many = 0] = [...times.values()].map((each) => median(each.slice(WARM_UP)));
      yield {
        measure: `${name}, ${count} finished matches beside ${FEW}`,
        value: many / few,
        unit: '×',
        atMost: 1.2,
        detail: `${many.toFixed(1)} against ${few.toFixed(1)} ms; medians of ${ROUNDS}; ${gigabytes} GB in PostgreSQL`,
      };
    }
    for (const { rig } of [small, large]) await rig.verify();
  } finally {
    for (const close of closers) await close();
  }
}
