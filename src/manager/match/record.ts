import { z } from 'zod';
import { LANGUAGES } from '../../i18n/catalogue.js';
import type { Collection } from '../../store/record.js';
import { idsOf, player } from '../members/players.js';
import { ratingChange } from '../results/ratings.js';
import { PACES } from '../time.js';
import { closingTime, runningClocks } from './clocks.js';

const seat = z.number().int().nonnegative();
const time = z.number();
/** A game's own data, which only that game can judge. */
const gameData = z.custom<unknown>((value) => typeof value === 'object' && value !== null);

const terms = z.object({
  id: z.string(),
  game: z.string(),
  options: gameData,
  /** The challenger brought the starting position. */
  imported: z.boolean(),
  pace: z.enum(PACES),
  /** The latest public message that shows it. */
  messageId: z.string().optional(),
});

const challenge = terms.extend({
  challenger: player,
  /** Absent when anyone may accept. */
  opponent: player.optional(),
  /** The challenger's: 0, unless a rematch swaps sides. */
  seat,
  expiresAt: time,
});
export type Challenge = z.infer<typeof challenge>;

const ending = z.object({
  winner: z.union([seat, z.literal('draw'), z.literal('nobody')]),
  reason: z.enum(['rules', 'resigned', 'agreed', 'claimed', 'closed', 'abandoned']),
  at: time,
  /** By seat. */
  ratings: z.array(ratingChange).optional(),
  unrated: z.enum(['imported', 'short', 'closed', 'computer', 'solo']).optional(),
});
export type Ending = z.infer<typeof ending>;

const clock = z.object({
  seat,
  /** Absent once the reminder has gone out. */
  remindAt: time.optional(),
  deadline: time,
  /** The opponent knows that the deadline has passed. */
  told: z.boolean(),
});
export type Clock = z.infer<typeof clock>;

const match = terms.extend({
  players: z.array(player).min(1),
  seed: z.string(),
  state: gameData,
  moves: z.array(z.tuple([seat, z.string()])),
  /** By seat: the moves that were not private. */
  turns: z.array(z.number()),
  /** The daily round that this is an attempt at. */
  day: z.string().optional(),
  /** While the computer is to move: when to ask it again if no answer has come. */
  thinkAt: time.optional(),
  startedAt: time,
  movedAt: time,
  /** One for each person who is waited on. */
  clocks: z.array(clock),
  pausedAt: time.optional(),
  /** Who has offered a draw, or asked for a pause, since the last move. */
  drawOffer: seat.optional(),
  pauseOffer: seat.optional(),
  ending: ending.optional(),
});
export type Match = z.infer<typeof match>;

/** A match as one viewer may know it: no state, no seed, no moves. */
const snapshot = match
  .pick({ id: true, game: true, pace: true, messageId: true, players: true, day: true, ending: true })
  .extend({
    view: gameData,
    waiting: z.array(seat),
    paused: z.boolean(),
    deadline: time.optional(),
    /** Moves played by all. */
    turn: z.number(),
  });
export type Snapshot = z.infer<typeof snapshot>;

const news = z.discriminatedUnion('about', [
  z.object({
    about: z.literal('challenge'),
    event: z.enum(['posted', 'accepted', 'declined', 'withdrawn', 'expired', 'closed']),
    challenge,
  }),
  z.object({
    about: z.literal('match'),
    event: z.enum([
      'started',
      'moved',
      'ended',
      'paused',
      'resumed',
      'relocated',
      'draw-offered',
      'pause-offered',
      'reminder',
      'overdue',
    ]),
    /** Who did it; for a reminder or a missed deadline, whose it is. */
    by: seat.optional(),
    /** It rewrites the match's board instead of adding one. */
    edit: z.boolean().optional(),
    snapshot,
  }),
]);
export type News = z.infer<typeof news>;
export type ChallengeNews = Extract<News, { about: 'challenge' }>;
export type MatchNews = Extract<News, { about: 'match' }>;

/** News that is saved but that the channel may not have seen. After `dueAt`, any process may announce it. */
const notice = z.object({ id: z.string(), dueAt: time, tries: z.number(), news });
export type Notice = z.infer<typeof notice>;

/** What the bot may post in a channel unprompted: anything, text only, or nothing, for one of three reasons. */
const reach = z.enum(['full', 'text', 'muted', 'locked', 'gone']);
export type Reach = z.infer<typeof reach>;

/** All that goes on in one channel. */
const table = z.object({
  /** The server's, as Discord last gave it. */
  language: z.enum(LANGUAGES),
  reach,
  /** The user whose private table this is. It has no channel, so nothing is announced. */
  owner: z.string().optional(),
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

function nextWake({ outbox, challenge, match }: Table): number | undefined {
  const times = outbox.map(({ dueAt }) => dueAt);
  if (challenge) times.push(challenge.expiresAt);
  if (match) {
    if (match.thinkAt !== undefined && match.pausedAt === undefined) times.push(match.thinkAt);
    const untold = runningClocks(match).filter(({ told }) => !told);
    times.push(closingTime(match), ...untold.map(({ remindAt, deadline }) => remindAt ?? deadline));
  }
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** By server and channel. */
export const TABLES: Collection<Table> = {
  name: 'table',
  schema: table,
  byServer: true,
  wakeAt: nextWake,
  people: ({ owner, challenge, match }) =>
    owner ? [owner] : idsOf(match?.players ?? [challenge?.challenger, challenge?.opponent]),
};

/** Finished matches, by server and match. */
export const ARCHIVE: Collection<Match> = {
  name: 'archive',
  schema: match,
  byServer: true,
  people: ({ players }) => idsOf(players),
};
