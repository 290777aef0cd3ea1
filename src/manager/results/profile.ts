import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { type Curve, countOf, HEAD_TO_HEAD, pairOf, type Results, sumOf, TOTALS } from './profile-records.js';
import { NEWCOMER_POINTS, pointsOf, RATINGS, type Rating } from './ratings.js';
import { NO_TROPHIES, TROPHIES, type Trophies } from './trophies.js';

export interface RatingHistory {
  readonly points: number;
  readonly best: number;
  /** From a newcomer's rating to today's, each after so many rated results. */
  readonly curve: readonly (readonly [results: number, points: number])[];
}

export interface GameProfile {
  readonly game: string;
  readonly rating: RatingHistory | undefined;
  readonly people: Results;
  readonly computer: Results;
  readonly solo: Results;
  /** The sum of those three. */
  readonly all: Results;
  readonly againstAsker: Results;
}

export interface Profile {
  /** The most played first. */
  readonly games: readonly GameProfile[];
  readonly trophies: Trophies;
}

/** It reads two records for each game that the member has played, two more, and no match. */
export async function readProfile(store: Store, guildId: string, userId: string, askerId: string): Promise<Profile> {
  const pair = pairOf(userId, askerId);
  const [played, trophies, headToHead] = await Promise.all([
    gamesPlayed(store, guildId, userId),
    ifReadable(store.get(TROPHIES, [guildId, userId]), undefined),
    ifReadable(store.get(HEAD_TO_HEAD, [guildId, ...pair]), undefined),
  ]);
  async function profileAt(game: string): Promise<GameProfile> {
    const [rating, totals] = await Promise.all([
      ifReadable(store.get(RATINGS, [guildId, game, userId]), undefined),
      ifReadable(store.get(TOTALS, [guildId, userId, game]), undefined),
    ]);
    const met = sumOf([headToHead?.games.find((each) => each.game === game)]);
    return {
      game,
      rating: rating && historyOf(rating, totals?.curve),
      people: sumOf([rating, totals?.unrated]),
      computer: sumOf([totals?.computer]),
      solo: sumOf([totals?.solo]),
      all: sumOf([rating, totals?.unrated, totals?.computer, totals?.solo]),
      againstAsker: pair[0] === userId ? met : { ...met, wins: met.losses, losses: met.wins },
    };
  }
  const games = (await Promise.all(played.map(profileAt))).filter(({ all }) => countOf(all) > 0);
  games.sort((one, other) => countOf(other.all) - countOf(one.all));
  return { games, trophies: trophies ?? NO_TROPHIES };
}

async function gamesPlayed(store: Store, guildId: string, userId: string): Promise<string[]> {
  const games = new Set<string>();
  for await (const { id } of store.linkedTo(userId, [RATINGS.name, guildId])) games.add(id[1] ?? '');
  for await (const { id } of store.linkedTo(userId, [TOTALS.name, guildId])) games.add(id[2] ?? '');
  return [...games].sort();
}

/** The results from before the curve was kept, if any, make one straight line. */
function historyOf(rating: Rating, curve: Curve | undefined): RatingHistory {
  const [points, results] = [pointsOf(rating), countOf(rating)];
  const earlier = results - (curve?.results ?? 0);
  const between = (curve?.points ?? [])
    .map((each, index) => [earlier + index * (curve?.every ?? 1), each] as const)
    .filter(([after]) => after > 0 && after < results);
  return {
    points,
    best: Math.max(points, curve?.best ?? NEWCOMER_POINTS),
    curve: [[0, NEWCOMER_POINTS], ...between, [results, points]],
  };
}
