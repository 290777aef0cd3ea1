import { spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import type { KeyvSqlite } from '@keyv/sqlite';
import type { StandIn } from '../../src/playground/standin/index.js';
import type { Random } from '../../src/sdk/random.js';
import type { Life } from './life.js';
import type { Party } from './party.js';

export interface Scene {
  readonly discord: StandIn;
  /** A second connection to the bot's file. */
  readonly database: KeyvSqlite;
  readonly life: Life;
  readonly parties: readonly Party[];
  readonly random: Random;
  /** Resolves when this many more interactions are answered, or after a few seconds. */
  turns(count: number): Promise<unknown>;
}

/** It strikes, lets play go on for a while, and gives the way to lift it. */
export type Mishap = (scene: Scene) => Promise<() => unknown>;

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

  async 'interactions delivered twice'({ parties, turns }) {
    for (let round = 0; round < 2; round++) {
      for (const party of parties) party.redeliver();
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
    await database.query('BEGIN IMMEDIATE');
    await delay(random.pick(LOCKS_MS));
    return () => database.query('COMMIT');
  },

  async 'store full'(scene) {
    const lift = await fill(scene);
    await scene.turns(12);
    return lift;
  },
} satisfies Record<string, Mishap>;

/** The kernel refuses to let the journal grow, in the middle of some commit. Without `prlimit`, a trigger refuses. */
async function fill({ database, life, random }: Scene): Promise<() => unknown> {
  const limit = (bytes: number | 'unlimited'): boolean =>
    spawnSync('prlimit', [`--pid=${life.pid}`, `--fsize=${bytes}:`]).status === 0;
  await database.query('PRAGMA wal_checkpoint(TRUNCATE)');
  if (limit(40_000 + random.below(60_000))) return () => life.alive && limit('unlimited');
  await database.query("CREATE TRIGGER is_full BEFORE UPDATE ON keyv BEGIN SELECT RAISE(ABORT, 'disk full'); END");
  return () => database.query('DROP TRIGGER is_full');
}
