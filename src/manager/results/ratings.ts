import { ordinal, rate, rating } from 'openskill';
import { z } from 'zod';
import type { Store } from '../../store/store.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { type Player, player } from '../members/players.js';
import { allPairs, countForPair, type Ladder, pairsUnderLimit } from './pairs.js';
import { type Placed, ranked, readRanking } from './ranking.js';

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
export const RATINGS = ranked<Rating>(
  { name: 'rating', format: 1, schema, byServer: true, people: ({ player }) => [player.id] },
  {
    sortBy: (skill) => [-ordinal(skill)],
    figures: (each) => [pointsOf(each), each.wins, each.draws, each.losses],
  },
);

export const NEWCOMER_POINTS = 1000;

/** openskill's cautious estimate, on a scale that starts at a newcomer's points. */
export function pointsOf(skill: Pick<Rating, 'mu' | 'sigma'>): number {
  return Math.round(NEWCOMER_POINTS + 40 * ordinal(skill));
}

export interface Standing {
  readonly player: Player;
  /** Lower is better; equals share a rank. */
  readonly rank: number;
}

export const ratingChange = z.object({ before: z.number(), after: z.number() });
export type RatingChange = z.infer<typeof ratingChange>;

export interface Counted {
  /** By standing; null for someone who has reached the day's limit against all the others. */
  readonly ratings?: (RatingChange | null)[];
  /** Why it did not count. Beside `ratings`, why a part of it did not. */
  readonly unrated?: 'limit' | 'damaged' | undefined;
}

interface Entrant extends Standing {
  readonly old: Rating;
}

/**
 * Counts a result in the transaction that ends its match, so that it counts exactly once. Each player is rated against
 * those with whom they are under the day's limit: a third player neither lifts it, nor is robbed of a result by it.
 * A tournament's results are outside the limit.
 */
export async function countResult(
  transaction: Transaction,
  ladder: Ladder,
  standings: readonly Standing[],
  now: number,
  inTournament = false,
): Promise<Counted> {
  const load = async ({ player, rank }: Standing): Promise<Entrant> => {
    const old = await transaction.get(RATINGS, [...ladder, player.id]);
    return { player, rank, old: old ?? { player, ...rating(), wins: 0, draws: 0, losses: 0 } };
  };
  const everyone = standings.map(({ player }) => player.id);
  const counting = inTournament ? undefined : pairsUnderLimit(transaction, ladder, everyone, now);
  const reading = Promise.all([Promise.all(standings.map(load)), counting]);
  const read = await ifReadable(reading, undefined);
  if (!read) return { unrated: 'damaged' };
  const [entrants, limited] = read;
  const pairs = limited ?? allPairs(everyone);
  if (pairs.length === 0) return { unrated: 'limit' };

  for (const pair of limited ?? []) countForPair(transaction, pair, now);
  const ratings = entrants.map((entrant) => {
    const { player, old } = entrant;
    const fieldIds = pairs.flatMap(({ userIds }) => (userIds.includes(player.id) ? userIds : []));
    const field = entrants.filter((each) => fieldIds.includes(each.player.id));
    if (field.length === 0) return null;
    const skill = skillAfter(entrant, field);
    const tally = tallyOf(entrant, entrants);
    transaction.put(RATINGS, [...ladder, player.id], { ...old, player, ...skill, [tally]: old[tally] + 1 });
    return { before: pointsOf(old), after: pointsOf(skill) };
  });
  return { ratings, unrated: pairs.length < allPairs(everyone).length ? 'limit' : undefined };
}

function skillAfter(entrant: Entrant, field: readonly Entrant[]): Pick<Rating, 'mu' | 'sigma'> {
  const teams = field.map(({ old }) => [old]);
  const skills = rate(teams, { rank: field.map(({ rank }) => rank) });
  const { mu, sigma } = skills[field.indexOf(entrant)]?.[0] ?? entrant.old;
  return { mu, sigma };
}

export function tallyOf(own: Standing, all: readonly Standing[]): 'wins' | 'draws' | 'losses' {
  if (all.some(({ rank }) => rank < own.rank)) return 'losses';
  return all.some((other) => other !== own && other.rank === own.rank) ? 'draws' : 'wins';
}

export function leaderboard(store: Store, guildId: string, game: string, askerId?: string): Promise<Placed<Rating>[]> {
  return readRanking(store, RATINGS, [guildId, game], askerId);
}
