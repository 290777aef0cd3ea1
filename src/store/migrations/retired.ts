import { z } from 'zod';
import type { Collection } from '../record.js';

// The kinds of record that the first release kept its matches in, as it checked them. `tourelle doctor` goes by these,
// so it names a damaged record that the migration would have to leave behind.

const seat = z.int().nonnegative();
const time = z.number();
const gameData = z.custom<unknown>((value) => typeof value === 'object' && value !== null);
const player = z.looseObject({ id: z.string(), name: z.string(), username: z.string() });

const heading = z.object({
  id: z.string(),
  game: z.string(),
  pace: z.enum(['10m', '1d', '3d', 'none']),
  messageId: z.string().optional(),
});
const start = { options: gameData, imported: z.boolean() };

const ending = z.object({
  winner: z.union([seat, z.enum(['draw', 'nobody'])]),
  reason: z.enum(['rules', 'resigned', 'agreed', 'claimed', 'closed', 'abandoned']),
  at: time,
  ratings: z.array(z.object({ before: z.number(), after: z.number() })).optional(),
  unrated: z.enum(['imported', 'short', 'closed', 'computer', 'solo']).optional(),
});

const seated = heading.extend({
  players: z.array(player).min(1),
  day: z.string().optional(),
  ending: ending.optional(),
});
export type OldSeated = z.infer<typeof seated>;

const match = seated.extend({
  ...start,
  seed: z.string(),
  state: gameData,
  moves: z.array(z.tuple([seat, z.string()])),
  turns: z.array(z.number()),
  thinkAt: time.optional(),
  startedAt: time,
  movedAt: time,
  clocks: z.array(z.object({ seat, remindAt: time.optional(), deadline: time, told: z.boolean() })),
  pausedAt: time.optional(),
  drawOffer: seat.optional(),
  pauseOffer: seat.optional(),
});
export type OldMatch = z.infer<typeof match>;

const challenge = heading.extend({ ...start, challenger: player, opponent: player.optional(), seat, expiresAt: time });

const snapshot = seated.extend({
  view: gameData,
  waiting: z.array(seat),
  paused: z.boolean(),
  deadline: time.optional(),
  turn: z.number(),
});

const news = z.discriminatedUnion('about', [
  z.object({ about: z.literal('challenge'), event: z.string(), challenge }),
  z.object({
    about: z.literal('match'),
    event: z.string(),
    by: seat.optional(),
    edit: z.boolean().optional(),
    snapshot,
  }),
]);
export type OldNews = z.infer<typeof news>;

const table = z.object({
  language: z.enum(['en', 'fr']),
  reach: z.enum(['full', 'text', 'muted', 'locked', 'gone']),
  owner: z.string().optional(),
  challenge: challenge.optional(),
  match: match.optional(),
  lastMatchId: z.string().optional(),
  outbox: z.array(z.object({ id: z.string(), dueAt: time, tries: z.number(), news })),
  requests: z.array(z.string()),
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
