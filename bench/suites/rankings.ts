import { maze } from '../../src/games/maze/index.js';
import { dailyPlace } from '../../src/manager/channel/private-places.js';
import { resign } from '../../src/manager/match/endings.js';
import { DAILY_RESULTS, type DailyResult } from '../../src/manager/results/daily.js';
import { RATINGS, type Rating } from '../../src/manager/results/ratings.js';
import { dayOf } from '../../src/manager/time.js';
import type { Channel, Guild, Member } from '../../src/playground/standin/index.js';
import { Random } from '../../src/sdk/random.js';
import { unusedId } from '../load/copies.js';
import { median } from '../load/median.js';
import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const FEW = 100;
const MANY = 10_000;
const A_COMMIT = 100;
/** Each asks once a round, which keeps them under the limit on public posts. */
const ROUNDS = { warmUp: 1, measured: 4 };
const MEASURES = [
  ['`/leaderboard`', 'leaderboard', { game: 'blox' }],
  ['Daily ranking', 'leaderboard', { game: maze.id }],
  ['Finished daily maze', 'maze daily', {}],
] as const;

type Measure = (typeof MEASURES)[number];

/** A server whose members all have a rating and a daily result. Those who ask come last in both, the dearest case. */
class Club {
  readonly #guild: Guild;
  readonly #channel: Channel;
  readonly #askers: Member[];

  constructor(
    readonly rig: Rig,
    private readonly size: number,
    askers: number,
  ) {
    const { discord } = rig;
    this.#guild = discord.addGuild();
    this.#channel = discord.addChannel(this.#guild);
    this.#askers = Array.from({ length: askers }, (_, index) =>
      discord.addMember(this.#guild, { username: `asker${index}` }),
    );
  }

  async fill(random: Random): Promise<void> {
    const { store, now } = this.rig.manager;
    const others = Array.from({ length: this.size - this.#askers.length }, () => {
      const [id, lag] = [unusedId(), random.below(2000)];
      return { id, username: `m${id.slice(-6)}`, lag };
    });
    const members = [
      ...others,
      ...this.#askers.map(({ id, username }, index) => ({ id, username, lag: 2000 + index })),
    ];
    for (let from = 0; from < members.length; from += A_COMMIT) {
      await store.transact(async (transaction) => {
        for (const { id, username, lag } of members.slice(from, from + A_COMMIT)) {
          const player = { id, name: username, username };
          const rating: Rating = { player, mu: 40 - lag / 100, sigma: 3, wins: 5, draws: 0, losses: lag };
          const result: DailyResult = { player, score: 20 + lag, at: now() };
          transaction.put(RATINGS, [this.#guild.id, 'blox', id], rating);
          transaction.put(DAILY_RESULTS, [this.#guild.id, maze.id, dayOf(now()), id], result);
        }
      });
    }
  }

  /** So that `/maze daily` shows each asker an attempt that has ended, with the ranking under it. */
  async endAttempts(): Promise<void> {
    const { discord, manager } = this.rig;
    for (const asker of this.#askers) {
      await discord.command(asker, this.#channel, 'maze daily').acknowledged;
      const resigned = await manager.act(dailyPlace(this.#guild.id, maze.id, asker.id), resign(asker.id));
      if (!resigned.ok) throw new Error(`A daily attempt could not be ended: ${resigned.refusal.why}`);
    }
  }

  /** Milliseconds from the command to an answer that gives the asker's true place. */
  async ask([, command, options]: Measure, index: number): Promise<number> {
    const { discord } = this.rig;
    const asker = this.#askers[index] as Member;
    const row = `\`${this.size - this.#askers.length + index + 1}.\` **${asker.username}**`;
    const before = performance.now();
    const exchange = discord.command(asker, this.#channel, command, options);
    await discord.until(() => exchange.messages.some(({ content }) => content.includes(row)));
    return performance.now() - before;
  }
}

export default async function* rankings({ full, seed }: Run): AsyncIterable<Row> {
  const askers = full ? 50 : 15;
  const open = async (size: number): Promise<Club> =>
    new Club(await Rig.open({ servers: 0, channels: 0 }, seed), size, askers);
  const [small, large] = [await open(FEW), await open(MANY)];
  try {
    for (const club of [small, large]) {
      await club.fill(new Random(seed));
      await club.rig.start();
      await club.endAttempts();
    }
    for (const measure of MEASURES) {
      const pairs: { few: number; many: number }[] = [];
      for (let round = 0; round < ROUNDS.warmUp + ROUNDS.measured; round++) {
        for (let index = 0; index < askers; index++) {
          const pair = { few: await small.ask(measure, index), many: await large.ask(measure, index) };
          if (round >= ROUNDS.warmUp) pairs.push(pair);
        }
      }
      const [few, many] = [median(pairs.map((pair) => pair.few)), median(pairs.map((pair) => pair.many))];
      yield {
        measure: `${measure[0]}, ${MANY} members beside ${FEW}`,
        value: many / few,
        unit: '×',
        atMost: 2,
        detail: `${many.toFixed(1)} against ${few.toFixed(1)} ms; medians of ${pairs.length}, asked from the last places`,
      };
    }
    for (const { rig } of [small, large]) await rig.verify();
  } finally {
    await Promise.all([small.rig.close(), large.rig.close()]);
  }
}
