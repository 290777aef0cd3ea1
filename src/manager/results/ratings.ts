import { ordinal, rate, rating } from 'openskill';
import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { type Player, player } from '../members/players.js';

const schema = z.object({
  player,
  mu: z.number(),
  sigma: z.number(),
  wins: z.number(),
  draws: z.number(),
  losses: z.number(),
});
export type Rating = z.infer<typeof schema>;

/** By server, game and user. */
export const RATINGS: Collection<Rating> = {
  name: 'rating',
  format: 1,
  schema,
  byServer: true,
  people: ({ player }) => [player.id],
};

/** openskill's cautious estimate, on a scale where a newcomer has 1000. */
export function pointsOf(skill: Pick<Rating, 'mu' | 'sigma'>): number {
  return Math.round(1000 + 40 * ordinal(skill));
}

export interface Standing {
  readonly player: Player;
  /** Lower is better; equals share a rank. */
  readonly rank: number;
}

export const ratingChange = z.object({ before: z.number(), after: z.number() });
export type RatingChange = z.infer<typeof ratingChange>;

/**
 * Counts a result in the transaction that ends its match, so that it counts exactly once.
 * It gives undefined, and counts nothing, if a player's rating cannot be read.
 */
export async function countResult(
  transaction: Transaction,
  ladder: readonly [guildId: string, game: string],
  standings: readonly Standing[],
): Promise<RatingChange[] | undefined> {
  const load = async ({ player, rank }: Standing): Promise<Standing & { old: Rating }> => {
    const old = await transaction.get(RATINGS, [...ladder, player.id]);
    return { player, rank, old: old ?? { player, ...rating(), wins: 0, draws: 0, losses: 0 } };
  };
  const entrants = await ifReadable(Promise.all(standings.map(load)), undefined);
  const ranks = standings.map(({ rank }) => rank);
  const best = Math.min(...ranks);
  const shared = ranks.indexOf(best) !== ranks.lastIndexOf(best);
  const skills =
    entrants &&
    rate(
      entrants.map(({ old }) => [old]),
      { rank: ranks },
    );
  return entrants?.map(({ player, rank, old }, index) => {
    const { mu, sigma } = skills?.[index]?.[0] ?? old;
    const tally = rank > best ? 'losses' : shared ? 'draws' : 'wins';
    transaction.put(RATINGS, [...ladder, player.id], { ...old, player, mu, sigma, [tally]: old[tally] + 1 });
    return { before: pointsOf(old), after: pointsOf({ mu, sigma }) };
  });
}

/** Best first. */
export async function leaderboard(store: Store, guildId: string, game: string): Promise<Rating[]> {
  const ratings: Rating[] = [];
  for await (const { data } of store.list(RATINGS, [guildId, game])) ratings.push(data);
  return ratings.sort((one, other) => ordinal(other) - ordinal(one));
}
