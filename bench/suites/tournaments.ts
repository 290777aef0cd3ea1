import type { Format } from '../../src/manager/tournament/record.js';
import { Random } from '../../src/sdk/random.js';
import { type BotProcess, STEPPED_BOT } from '../load/bot-process.js';
import { type Costs, Cup } from '../load/cup.js';
import { Rig } from '../load/rig.js';
import { mean } from '../statistics.js';
import type { Row, Run } from '../suite.js';

const FEW = 8;
const MANY = 128;
const WARM_UP_MATCHES = 28;
/** A round robin takes 24 at most. */
const FORMATS = [
  ['knockout', 'knockout'],
  ['swiss', 'Swiss'],
] as const;

/** A bot with a store of its own. */
class Side {
  private constructor(
    readonly rig: Rig,
    private readonly bot: BotProcess,
    private readonly random: Random,
  ) {}

  static async open(rig: Rig, seed: string): Promise<Side> {
    return new Side(rig, await rig.start(STEPPED_BOT), new Random(seed));
  }

  /** Whole tournaments, until at least so many matches are played. */
  async play(format: Format, size: number, matches: number): Promise<Costs[]> {
    const costs: Costs[] = [];
    while (costs.length < matches) {
      const cup = new Cup(this.rig, this.bot, this.random, size);
      await cup.start(format);
      for (let each = await cup.playMatch(); each; each = await cup.playMatch()) costs.push(each);
    }
    return costs;
  }
}

export default async function* tournaments({ full, seed }: Run): AsyncIterable<Row> {
  const open = (): Promise<Rig> => Rig.open({ servers: 0, channels: 0, keep: 2 * MANY }, seed);
  const rigs = [await open(), await open()] as const;
  try {
    const [small, large] = [await Side.open(rigs[0], seed), await Side.open(rigs[1], seed)];
    await Promise.all([small, large].map((side) => side.play('knockout', FEW, WARM_UP_MATCHES)));
    for (const [format, name] of FORMATS) {
      const matches = (full ? 3 : 1) * (format === 'swiss' ? (MANY / 2) * Math.log2(MANY) : MANY - 1);
      // At the same time, so that other work on the machine weighs on both alike.
      const sides = await Promise.all([small.play(format, FEW, matches), large.play(format, MANY, matches)]);
      for (const rig of rigs) await rig.verify();
      for (const measure of ['move', 'result'] as const) {
        const [few = [], many = []] = sides.map((costs) => costs.map((each) => each[measure]));
        const [base, cost] = [mean(few).value, mean(many).value];
        yield {
          measure: `A ${measure} in a ${name} of ${MANY}, beside ${FEW}`,
          value: cost / base,
          unit: '×',
          atMost: 2,
          detail:
            `${cost.toFixed(1)} against ${base.toFixed(1)} ms of processor time; means of ${many.length} and ${few.length}; ` +
            `dearest ${Math.max(...many).toFixed(0)} against ${Math.max(...few).toFixed(0)} ms`,
        };
      }
    }
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}
