import { z } from 'zod';
import { LANGUAGES } from '../../i18n/catalogue.js';
import { idsOf, player } from '../../manager/members/players.js';
import { ratingChange } from '../../manager/results/ratings.js';
import { type Collection, marks } from '../../store/record.js';
import { SIZES } from '../engine/contract.js';

const program = z.object({ player, source: z.string(), submittedAt: z.number() });
export type Program = z.infer<typeof program>;

/** By server and user. */
export const PROGRAMS: Collection<Program> = {
  name: 'program',
  schema: program,
  byServer: true,
  people: ({ player }) => [player.id],
};

const verdict = z.object({
  /** By entrant. */
  peoples: z.array(z.object({ name: z.string(), score: z.number(), inert: z.boolean() })),
  ratings: z.array(ratingChange).optional(),
  unrated: z.enum(['house', 'seed', 'stopped', 'repeat']).optional(),
});
export type Verdict = z.infer<typeof verdict>;

const booking = z.object({
  id: z.string(),
  channelId: z.string(),
  language: z.enum(LANGUAGES),
  requester: player,
  /** One who is no person stands for the house program. */
  entrants: z.array(player),
  size: z.enum(SIZES),
  seed: z.string(),
  seedChosen: z.boolean(),
  maxBytes: z.number(),
  /** The message that shows progress. */
  messageId: z.string().optional(),
  /** Who is running it, and when another may take over. */
  runner: z.string(),
  dueAt: z.number(),
  failures: z.number(),
  /** Saved with the ratings, so that a match run again after a crash is not rated again. */
  verdict: verdict.optional(),
});
export type Booking = z.infer<typeof booking>;

/** The queue: matches that wait or run, by server and the user who asked. */
export const BOOKINGS: Collection<Booking> = {
  name: 'booking',
  schema: booking,
  byServer: true,
  wakeAt: ({ dueAt }) => dueAt,
  people: ({ requester, entrants }) => idsOf([requester, ...entrants]),
  disclosed: ({ channelId, requester, entrants, size }) => ({ channelId, requester, entrants, size }),
};

const log = z.object({ userId: z.string(), lines: z.array(z.string()), expiresAt: z.number() });

/** By server, match and author. */
export const PROGRAM_LOGS: Collection<z.infer<typeof log>> = {
  name: 'program-log',
  schema: log,
  byServer: true,
  expires: true,
  wakeAt: ({ expiresAt }) => expiresAt,
  people: ({ userId }) => [userId],
};

/** The sets of programs already rated, by server, day and a hash of the set. */
export const RATED_SETS = marks('rated-set');
