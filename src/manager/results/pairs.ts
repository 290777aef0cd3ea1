import { createHash } from 'node:crypto';
import { z } from 'zod';
import { expiring, type Id } from '../../store/record.js';
import type { Transaction } from '../../store/transaction.js';
import { DAY, dayOf } from '../time.js';

/** Between two members, at one game on one server, in a UTC day. */
export const RATED_PER_DAY = 3;

/** By server and a hash that names nobody: deleting one's data does not start the count again. */
export const RATED_PAIRS = expiring('rated-pair', z.object({ results: z.int().positive(), expiresAt: z.number() }));

export type Ladder = readonly [guildId: string, game: string];
export type Pair = readonly [userId: string, userId: string];

function idOf([guildId, game]: Ladder, pair: Pair, now: number): Id {
  const named = [guildId, game, dayOf(now), ...pair.toSorted()].join('/');
  return [guildId, createHash('sha256').update(named).digest('hex')];
}

/** Counts one more result for each pair of these users that is under the day's limit, and gives those pairs. */
export async function countPairs(
  transaction: Transaction,
  ladder: Ladder,
  userIds: readonly string[],
  now: number,
): Promise<Pair[]> {
  const load = async (pair: Pair): Promise<{ pair: Pair; id: Id; results: number }> => {
    const id = idOf(ladder, pair, now);
    return { pair, id, results: (await transaction.get(RATED_PAIRS, id))?.results ?? 0 };
  };
  const pairs = userIds.flatMap((one, index) => userIds.slice(index + 1).map((other): Pair => [one, other]));
  const under = (await Promise.all(pairs.map(load))).filter(({ results }) => results < RATED_PER_DAY);
  const expiresAt = now - (now % DAY) + DAY;
  for (const { id, results } of under) transaction.put(RATED_PAIRS, id, { results: results + 1, expiresAt });
  return under.map(({ pair }) => pair);
}
