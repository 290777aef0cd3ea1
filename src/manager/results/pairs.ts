import { createHash } from 'node:crypto';
import { z } from 'zod';
import { expiring, type Id } from '../../store/record.js';
import type { Transaction } from '../../store/transaction.js';
import { DAY, dayOf } from '../time.js';

/** Between two members, at one game on one server, in a UTC day. */
const RATED_PER_DAY = 3;

/** By server and a hash that names nobody: deleting one's data does not start the count again. */
export const RATED_PAIRS = expiring('rated-pair', z.object({ results: z.int().positive(), expiresAt: z.number() }));

export type Ladder = readonly [guildId: string, game: string];

interface Users {
  readonly userIds: readonly string[];
}

export function allPairs(everyone: readonly string[]): Users[] {
  return everyone.flatMap((one, index) => everyone.slice(index + 1).map((other) => ({ userIds: [one, other] })));
}

/** Two users, and their rated results so far today. */
export interface Pair extends Users {
  readonly id: Id;
  readonly results: number;
}

/** The pairs among these users that are under the day's limit. */
export async function pairsUnderLimit(
  transaction: Transaction,
  [guildId, game]: Ladder,
  everyone: readonly string[],
  now: number,
): Promise<Pair[]> {
  const load = async ({ userIds }: Users): Promise<Pair> => {
    const named = [guildId, game, dayOf(now), ...userIds.toSorted()].join('/');
    const id = [guildId, createHash('sha256').update(named).digest('hex')];
    return { userIds, id, results: (await transaction.get(RATED_PAIRS, id))?.results ?? 0 };
  };
  return (await Promise.all(allPairs(everyone).map(load))).filter(({ results }) => results < RATED_PER_DAY);
}

export function countForPair(transaction: Transaction, { id, results }: Pair, now: number): void {
  transaction.put(RATED_PAIRS, id, { results: results + 1, expiresAt: now - (now % DAY) + DAY });
}
