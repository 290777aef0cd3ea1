import { DEFAULT_SERVER, SERVERS } from '../../src/manager/channel/settings.js';
import { TABLES } from '../../src/manager/match/record.js';
import { Transaction } from '../../src/store/transaction.js';
import { median } from '../load/median.js';
import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const FEW = 100;
const MANY = 100_000;
const LAYOUT = { servers: 1000, channels: FEW };
const TURNS_A_START = 100;
const MEASURES = [
  ['turn', 'Turn time', 'ms'],
  ['memory', 'Resident memory', 'MB'],
  ['start', 'Start-up time', 'ms'],
] as const;

type Sample = Record<(typeof MEASURES)[number][0], number>;

/** Copies the games under way to other channels and players on every server, with their links and deadlines. */
async function fill({ guilds, channels, manager, backend }: Rig): Promise<void> {
  const models = await Promise.all(channels.map(({ place }) => manager.table(place)));
  let made = 0;
  const snowflake = (): string => String(10n ** 18n + BigInt(made++));
  for (const [index, { id: guildId }] of guilds.entries()) {
    await manager.store.update(SERVERS, [guildId], (old) => old ?? DEFAULT_SERVER);
    const transaction = new Transaction(async () => undefined);
    // The first servers hold the games that are played.
    for (const { match, ...table } of models.slice(index < FEW ? 1 : 0, MANY / guilds.length)) {
      const players = match?.players.map((player) => ({ ...player, id: snowflake() })) ?? [];
      transaction.put(TABLES, [guildId, snowflake()], { ...table, match: match && { ...match, players } });
    }
    if (!(await backend.commit(await transaction.changes()))) throw new Error('The store could not be filled');
  }
}

async function sample(rig: Rig): Promise<Sample> {
  const before = performance.now();
  const bot = await rig.start();
  const start = performance.now() - before;
  const turn = median(await rig.play(TURNS_A_START, 1));
  const { residentMb } = await bot.memory();
  await bot.stop();
  return { start, turn, memory: residentMb };
}

export default async function* growth({ full, seed }: Run): AsyncIterable<Row> {
  const starts = full ? 9 : 3;
  const [small, large] = [await Rig.open(LAYOUT, seed), await Rig.open(LAYOUT, seed)];
  try {
    // The first start registers the commands, and leaves games with some history to copy.
    for (const rig of [small, large]) await sample(rig);
    await fill(large);
    const pairs: { few: Sample; many: Sample }[] = [];
    for (let start = 0; start < starts; start++) pairs.push({ few: await sample(small), many: await sample(large) });
    for (const rig of [small, large]) await rig.verify();
    for (const [key, name, unit] of MEASURES) {
      const few = median(pairs.map((pair) => pair.few[key]));
      const many = median(pairs.map((pair) => pair.many[key]));
      yield {
        measure: `${name}, ${MANY} games beside ${FEW}`,
        value: many / few,
        unit: '×',
        atMost: 1.2,
        detail: `${many.toFixed(1)} against ${few.toFixed(1)} ${unit}; medians of ${starts} starts`,
      };
    }
  } finally {
    await Promise.all([small.close(), large.close()]);
  }
}
