import { setTimeout as delay } from 'node:timers/promises';
import type { StandIn } from '../../src/playground/standin/index.js';
import type { Random } from '../../src/sdk/random.js';
import type { Database, Lift } from './database.js';
import type { Group } from './group.js';
import type { Life } from './life.js';

export interface Scene {
  readonly discord: StandIn;
  readonly database: Database;
  readonly life: Life;
  readonly groups: readonly Group[];
  readonly random: Random;
  /** Resolves when this many more interactions are answered, or after a few seconds. */
  turns(count: number): Promise<unknown>;
}

/** It strikes, lets play go on for a while, and gives the way to lift it. */
export type Mishap = (scene: Scene) => Promise<Lift>;

const MESSAGES = [/callback/, /webhooks/, /messages/, /callback|webhooks|messages/];
/** Shorter than the defer, longer than it, longer than Discord's patience, and longer than the bot's. */
const LOCKS_MS = [200, 200, 1700, 1700, 1700, 3200, 5500];
const NOTHING = (): void => undefined;

export const MISHAPS = {
  async 'gateway dropped'({ discord, random, turns }) {
    discord.dropGateway({ resumable: random.below(4) > 0 });
    await turns(4);
    return NOTHING;
  },

  async 'interactions delivered twice'({ groups, turns }) {
    for (let round = 0; round < 2; round++) {
      for (const group of groups) group.redeliver();
      await turns(4);
    }
    return NOTHING;
  },

  async 'Discord slow'({ discord, random, turns }) {
    const delayMs = random.pick([200, 800, 3200]);
    const lift = discord.fail({ path: random.pick(MESSAGES), delayMs, times: 6, afterApplying: random.below(2) === 0 });
    await turns(8);
    return lift;
  },

  async 'Discord failing'({ discord, random, turns }) {
    const status = random.pick([429, 500, 502, 503]);
    const afterApplying = status !== 429 && random.below(3) === 0;
    const lift = discord.fail({ path: random.pick(MESSAGES), status, times: 1 + random.below(40), afterApplying });
    await turns(8);
    return lift;
  },

  async 'store locked'({ database, random }) {
    const lift = await database.lock();
    await delay(random.pick(LOCKS_MS));
    return lift;
  },

  async 'store full'({ database, life, random, turns }) {
    const lift = await database.fill(life, random);
    await turns(12);
    return lift;
  },
} satisfies Record<string, Mishap>;

/** All that can strike this database. */
export function mishapsFor({ halt }: Database): Record<string, Mishap> {
  if (!halt) return MISHAPS;
  const restart =
    (crash: boolean): Mishap =>
    async ({ turns }) => {
      const lift = await halt(crash);
      await turns(6);
      return lift;
    };
  return { ...MISHAPS, 'database restarted': restart(false), 'database crashed': restart(true) };
}
