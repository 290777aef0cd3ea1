import { z } from 'zod';
import type { Collection } from '../record.js';

// The kinds of record that the first release kept its matches in. Fields that carry over as they are go unnamed here:
// their new collection checks them as it is written.

const player = z.looseObject({ id: z.string() });
const ending = z.looseObject({ winner: z.union([z.number(), z.enum(['draw', 'nobody'])]), reason: z.string() });
const seated = z.looseObject({ id: z.string(), players: z.array(player), ending: ending.optional() });
export type OldSeated = z.infer<typeof seated>;

const match = seated.extend({
  moves: z.array(z.tuple([z.number(), z.string()])),
  messageId: z.string().optional(),
  thinkAt: z.number().optional(),
  drawOffer: z.number().optional(),
  pauseOffer: z.number().optional(),
});
export type OldMatch = z.infer<typeof match>;

const challenge = z.looseObject({ id: z.string(), challenger: player, opponent: player.optional() });
const news = z.discriminatedUnion('about', [
  z.object({ about: z.literal('challenge'), event: z.string(), challenge }),
  z.object({
    about: z.literal('match'),
    event: z.string(),
    by: z.number().optional(),
    edit: z.boolean().optional(),
    snapshot: seated.extend({ turn: z.number(), waiting: z.array(z.number()), messageId: z.string().optional() }),
  }),
]);
export type OldNews = z.infer<typeof news>;

const table = z.looseObject({
  reach: z.string(),
  owner: z.string().optional(),
  challenge: challenge.optional(),
  match: match.optional(),
  lastMatchId: z.string().optional(),
  outbox: z.array(z.object({ id: z.string(), dueAt: z.number(), tries: z.number(), news })),
});
export type OldTable = z.infer<typeof table>;

function idsOf(players: readonly ({ readonly id: string } | undefined)[]): string[] {
  return players.flatMap((each) => each?.id || []);
}

export const TABLES: Collection<OldTable> = {
  name: 'table',
  format: 1,
  schema: table,
  people: ({ owner, challenge, match }) =>
    owner ? [owner] : idsOf(match?.players ?? [challenge?.challenger, challenge?.opponent]),
};

export const ARCHIVE: Collection<OldMatch> = {
  name: 'archive',
  format: 1,
  schema: match,
  people: ({ players }) => idsOf(players),
};

export const RETIRED: readonly Collection<unknown>[] = [TABLES, ARCHIVE];
