import { z } from 'zod';
import type { Seat } from '../../sdk/contract.js';
import type { Collection, Id } from '../../store/record.js';
import { ifReadable } from '../../store/transaction.js';
import type { Manager } from '../manager.js';
import { MATCHES, type Match } from '../match/record.js';

const keptReview = z.object({
  userId: z.string(),
  game: z.string(),
  /** Of the game's review. */
  version: z.int().positive(),
  /** The game's own. They name nobody, so another player's erasure leaves them alone. */
  findings: z.unknown(),
});
export type KeptReview = z.infer<typeof keptReview>;

/** By server, match and seat, so that a match's reviews are those listed within its id. */
export const REVIEWS: Collection<KeptReview> = {
  name: 'review',
  format: 1,
  schema: keptReview,
  byServer: true,
  people: ({ userId }) => [userId],
};

const idOf = ({ place, id }: Match, seat: Seat): Id => [place.guildId, id, String(seat)];

export async function findReview(manager: Manager, match: Match, seat: Seat): Promise<KeptReview | undefined> {
  const kept = await ifReadable(manager.store.get(REVIEWS, idOf(match, seat)), undefined);
  return kept?.version === manager.games.of(match).review?.version ? kept : undefined;
}

/** Gives the match as it is now, or nothing if it or the member was erased while the review was made. */
export async function keepReview(
  { store }: Manager,
  match: Match,
  seat: Seat,
  review: KeptReview,
): Promise<Match | undefined> {
  const stillTheirs = async (): Promise<Match | undefined> => {
    const now = await store.get(MATCHES, [match.place.guildId, match.id]);
    return now?.players[seat]?.id === review.userId ? now : undefined;
  };
  if (!(await stillTheirs())) return undefined;
  const id = idOf(match, seat);
  await ifReadable(
    store.update(REVIEWS, id, () => review),
    undefined,
  );
  // A commit guards only what it changes, so an erasure may have finished just before it.
  const now = await stillTheirs();
  if (!now) await store.delete(REVIEWS, id);
  return now;
}
