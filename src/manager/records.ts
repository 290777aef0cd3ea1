import { z } from 'zod';
import type { Collection } from '../store/record.js';
import { LANGUAGES } from '../text/catalogue.js';

const seat = z.number().int().nonnegative();
const time = z.number();
/** A game's own data, which only that game can judge. */
const gameData = z.custom<unknown>((value) => typeof value === 'object' && value !== null);

const player = z.object({ id: z.string(), name: z.string(), username: z.string() });
export type Player = z.infer<typeof player>;

const challenge = z.object({
  id: z.string(),
  game: z.string(),
  options: gameData,
  /** The challenger brought the starting position. */
  imported: z.boolean(),
  challenger: player,
  /** Absent when anyone may accept. */
  opponent: player.optional(),
});
export type Challenge = z.infer<typeof challenge>;

const ending = z.object({
  winner: z.union([seat, z.literal('draw'), z.literal('nobody')]),
  reason: z.enum(['rules', 'resigned', 'agreed']),
  at: time,
});
export type Ending = z.infer<typeof ending>;

const match = z.object({
  id: z.string(),
  game: z.string(),
  options: gameData,
  imported: z.boolean(),
  players: z.array(player).min(1),
  seed: z.string(),
  state: gameData,
  moves: z.array(z.tuple([seat, z.string()])),
  startedAt: time,
  paused: z.boolean(),
  /** Who has offered a draw since the last move. */
  drawOffer: seat.optional(),
  ending: ending.optional(),
});
export type Match = z.infer<typeof match>;

/** A match as one viewer may know it: no state, no seed, no moves. */
const snapshot = match.pick({ id: true, game: true, players: true, paused: true, ending: true }).extend({
  view: gameData,
  waiting: z.array(seat),
  /** Moves played by all. */
  turn: z.number(),
});
export type Snapshot = z.infer<typeof snapshot>;

const news = z.discriminatedUnion('about', [
  z.object({
    about: z.literal('challenge'),
    event: z.enum(['posted', 'accepted', 'declined', 'withdrawn']),
    challenge,
  }),
  z.object({
    about: z.literal('match'),
    event: z.enum(['started', 'moved', 'ended', 'paused', 'resumed', 'draw-offered']),
    by: seat.optional(),
    snapshot,
  }),
]);
export type News = z.infer<typeof news>;
export type ChallengeNews = Extract<News, { about: 'challenge' }>;
export type MatchNews = Extract<News, { about: 'match' }>;

/** News that is saved but that the channel may not have seen. After `dueAt`, any process may announce it. */
const notice = z.object({ id: z.string(), dueAt: time, news });
export type Notice = z.infer<typeof notice>;

/** All that goes on in one channel. */
const table = z.object({
  language: z.enum(LANGUAGES),
  challenge: challenge.optional(),
  match: match.optional(),
  lastMatchId: z.string().optional(),
  outbox: z.array(notice),
  /** The latest requests that changed something, so that one delivered again after a restart does nothing. */
  requests: z.array(z.string()),
});
export type Table = z.infer<typeof table>;

export interface Place {
  readonly guildId: string;
  readonly channelId: string;
}

/** By server and channel. */
export const TABLES: Collection<Table> = {
  name: 'table',
  schema: table,
  wakeAt: ({ outbox }) => outbox[0]?.dueAt,
};

/** Finished matches, by server and match. */
export const ARCHIVE: Collection<Match> = { name: 'archive', schema: match };

export const COLLECTIONS: readonly Collection<unknown>[] = [TABLES, ARCHIVE];
