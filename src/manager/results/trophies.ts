import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { place } from '../channel/record.js';
import { isPerson, type Player } from '../members/players.js';

/** Older ones are only counted. */
const TROPHIES_KEPT = 50;

const trophy = z.object({
  /** That of the tournament or contest. */
  id: z.string(),
  game: z.string(),
  name: z.string().optional(),
  rank: z.literal([1, 2]),
  entrants: z.int().positive(),
  at: z.number(),
  place,
  /** Whether everyone could see that place, which decides who may read the name once the channel is gone. */
  wasPublic: z.boolean(),
});
export type Trophy = z.infer<typeof trophy>;

const trophies = z.object({
  userId: z.string(),
  firsts: z.int().nonnegative(),
  seconds: z.int().nonnegative(),
  /** Newest first. */
  latest: z.array(trophy),
});
export type Trophies = Omit<z.infer<typeof trophies>, 'userId'>;

export const NO_TROPHIES: Trophies = { firsts: 0, seconds: 0, latest: [] };

/** By server and user. They need neither the tournament nor its matches. */
export const TROPHIES: Collection<z.infer<typeof trophies>> = {
  name: 'trophies',
  format: 1,
  schema: trophies,
  byServer: true,
  people: ({ userId }) => [userId],
};

/** Call it in the commit that ends the tournament or contest. Someone who is no person gets nothing. */
export async function awardTrophy(transaction: Transaction, player: Player, trophy: Trophy): Promise<void> {
  if (!isPerson(player)) return;
  const id = [trophy.place.guildId, player.id];
  const old = await ifReadable(transaction.get(TROPHIES, id), null);
  if (old === null || old?.latest.some((each) => each.id === trophy.id)) return;
  const { firsts, seconds, latest } = old ?? NO_TROPHIES;
  transaction.put(TROPHIES, id, {
    userId: player.id,
    firsts: firsts + Number(trophy.rank === 1),
    seconds: seconds + Number(trophy.rank === 2),
    latest: [trophy, ...latest].slice(0, TROPHIES_KEPT),
  });
}
