import { median } from '../load/median.js';
import type { Memory } from '../load/probe.js';
import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const LAYOUT = { servers: 20, channels: 200 };
const AT_ONCE = 32;
const POINTS = 10;
const KINDS = [
  ['liveMb', 'live'],
  ['residentMb', 'resident'],
] as const;

function rowsOf(name: string, points: readonly Memory[], turns: number): Row[] {
  return KINDS.map(([field, kind]) => {
    const sizes = points.map((point) => point[field]);
    return {
      measure: `${name}: ${kind} memory, late beside early`,
      value: median(sizes.slice(-3)) / median(sizes.slice(1, 4)),
      unit: '×',
      atMost: 1.1,
      detail: `MB at each tenth of ${turns} turns: ${sizes.map((size) => size.toFixed(0)).join(', ')}`,
    };
  });
}

export default async function* soak({ full, seed }: Run): AsyncIterable<Row> {
  const turns = full ? 50_000 : 10_000;
  const rig = await Rig.open(LAYOUT, seed);
  try {
    const bot = await rig.start();
    // The long run goes on for as long again, to show whether a slow rise ends.
    for (const name of full ? ['Soak', 'Soak, continued'] : ['Soak']) {
      const points: Memory[] = [];
      for (let point = 0; point < POINTS; point++) {
        await rig.play(turns / POINTS, AT_ONCE);
        points.push(await bot.memory());
      }
      await rig.verify();
      yield* rowsOf(name, points, turns);
    }
  } finally {
    await rig.close();
  }
}
