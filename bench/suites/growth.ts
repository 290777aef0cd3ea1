import { copyMatches } from '../load/copies.js';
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

/** Copies the games under way to every server. */
async function fill(rig: Rig): Promise<void> {
  const { guilds, channels, manager } = rig;
  const models = await Promise.all(channels.map(({ place }) => manager.read(place)));
  for (const [index, { id }] of guilds.entries()) {
    // The first servers hold the games that are played.
    await copyMatches(rig, id, models.slice(index < FEW ? 1 : 0, MANY / guilds.length));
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
