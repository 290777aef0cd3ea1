import type { Log } from '../../log.js';
import type { Id } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { MATCHES, type Match } from '../match/record.js';
import { isPerson, type Player } from '../members/players.js';
import type { Ladder } from './pairs.js';
import { type Curve, HEAD_TO_HEAD, NO_RESULTS, pairOf, type Results, TOTALS, UNCOUNTED } from './profile-records.js';
import { type RatingChange, type Standing, tallyOf } from './ratings.js';

export const MOST_CURVE_POINTS = 64;
const MATCHES_A_COMMIT = 50;

/** Call it in the commit that ends the match, so that it counts exactly once. */
export async function countMatch(transaction: Transaction, match: Match): Promise<void> {
  const { place, game, players, ranks, ending, practice } = match;
  if (practice || !ranks?.length) return;
  const standings = players.map((player, seat) => ({ player, rank: ranks[seat] ?? 1 }));
  await countInProfiles(transaction, [place.guildId, game], standings, ending?.ratings);
}

/** `ratings` go by standing. A record that cannot be read is passed over, and never holds up an ending. */
export async function countInProfiles(
  transaction: Transaction,
  [guildId, game]: Ladder,
  standings: readonly Standing[],
  ratings: readonly (RatingChange | null)[] = [],
): Promise<void> {
  async function addToTotals(own: Standing): Promise<void> {
    const id = [guildId, own.player.id, game];
    const totals = (await transaction.get(TOTALS, id)) ?? { userId: own.player.id };
    const change = ratings[standings.indexOf(own)];
    const kind = kindOf(standings.filter((each) => each !== own).map(({ player }) => player));
    const result = kind === 'solo' && own.rank > 1 ? 'losses' : tallyOf(own, standings);
    if (change) totals.curve = extended(totals.curve, change);
    else totals[kind] = withOneMore(totals[kind], result);
    transaction.put(TOTALS, id, totals);
  }

  /** At a table, each beats those who finish below them. */
  async function addToPair(first: Standing, second: Standing): Promise<void> {
    const userIds = pairOf(first.player.id, second.player.id);
    const { games = [] } = (await transaction.get(HEAD_TO_HEAD, [guildId, ...userIds])) ?? {};
    const old = games.find((each) => each.game === game);
    const counted = { ...withOneMore(old, tallyOf(first, [first, second])), game };
    const others = games.filter((each) => each !== old);
    transaction.put(HEAD_TO_HEAD, [guildId, ...userIds], { userIds, games: [...others, counted] });
  }

  const people = standings.filter(({ player }) => isPerson(player));
  const pairs = people.flatMap((first) =>
    people.filter(({ player }) => first.player.id < player.id).map((second) => addToPair(first, second)),
  );
  await Promise.all([...people.map(addToTotals), ...pairs].map((counting) => ifReadable(counting, undefined)));
}

function kindOf(opponents: readonly Player[]): 'solo' | 'computer' | 'unrated' {
  if (opponents.length === 0) return 'solo';
  return opponents.every(({ level }) => level !== undefined) ? 'computer' : 'unrated';
}

function withOneMore(old: Results = NO_RESULTS, result: keyof Results): Results {
  return { ...old, [result]: old[result] + 1 };
}

/** A full curve drops every other point, so it always spans all the results. */
export function extended(curve: Curve | undefined, { before, after }: RatingChange): Curve {
  const old = curve ?? { results: 0, every: 1, points: [before], best: before };
  const results = old.results + 1;
  const points = results % old.every === 0 ? [...old.points, after] : old.points;
  const next = { results, every: old.every, points, best: Math.max(old.best, after) };
  if (points.length <= MOST_CURVE_POINTS) return next;
  return { ...next, every: 2 * old.every, points: points.filter((_, index) => index % 2 === 0) };
}

/**
 * Counts the matches that `migrate` has marked, oldest first. The commit that counts one deletes its mark, so this can
 * be killed at any point and simply run again.
 */
export async function countEarlierMatches(store: Store, log?: Log): Promise<void> {
  const count = (marks: readonly Id[]): Promise<void> =>
    store.transact(async (transaction) => {
      for (const id of marks) {
        if (!(await transaction.get(UNCOUNTED, id))) continue;
        const [guildId = '', , matchId = ''] = id;
        const match = await ifReadable(transaction.get(MATCHES, [guildId, matchId]), undefined);
        if (match) await countMatch(transaction, match);
        transaction.delete(UNCOUNTED, id);
      }
    });
  const marks: Id[] = [];
  let found = 0;
  for await (const { id } of store.list(UNCOUNTED, [])) {
    if (found++ === 0) log?.info('Adding the matches of an earlier release to profiles');
    if (marks.push(id) === MATCHES_A_COMMIT) await count(marks.splice(0));
  }
  await count(marks);
}
