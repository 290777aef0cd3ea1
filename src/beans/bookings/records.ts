import { z } from 'zod';
import { idsOf, player } from '../../manager/members/players.js';
import { ratingChange } from '../../manager/results/ratings.js';
import { lease } from '../../manager/scheduler/lease.js';
import { type Collection, expiring, marks } from '../../store/record.js';
import { SIZES } from '../engine/contract.js';
import { FAILURES } from '../engine/spheres/failures.js';

const program = z.object({
  player,
  source: z.string(),
  submittedAt: z.number(),
  /** That of the file which was sent, if it is not `js`. It only names the copies that are given back. */
  extension: z.literal('ts').optional(),
});
export type Program = z.infer<typeof program>;

/** By server and user. */
export const PROGRAMS: Collection<Program> = {
  name: 'program',
  format: 1,
  schema: program,
  byServer: true,
  people: ({ player }) => [player.id],
};

const judgement = z.object({
  /** By entrant. */
  peoples: z.array(z.object({ name: z.string(), score: z.number(), inert: z.boolean() })),
  ratings: z.array(ratingChange.nullable()).optional(),
  /** Beside ratings, why a part did not count. Only the first release gave `stopped` and `repeat`. */
  unrated: z.enum(['house', 'seed', 'staged', 'limit', 'damaged', 'stopped', 'repeat']).optional(),
  /** The entrants, by index, whom the result tells that their rating has changed. */
  told: z.array(z.number()).optional(),
});
export type Judgement = z.infer<typeof judgement>;

const booking = lease.extend({
  id: z.string(),
  channelId: z.string(),
  language: z.string(),
  requester: player,
  /** One who is no person stands for the house program. */
  entrants: z.array(player),
  size: z.enum(SIZES),
  seed: z.string(),
  seedChosen: z.boolean(),
  maxBytes: z.number(),
  /** The ids of the opponents who could see the channel when it was booked. */
  onlookers: z.array(z.string()).optional(),
  /** The programs that were withdrawn since, by author. */
  withdrawn: z.record(z.string(), z.string()).optional(),
  /** The message that shows progress. */
  messageId: z.string().optional(),
  /** Only a booking of format 1 can have one: it was rated, and its result is still to be posted. */
  judgement: judgement.optional(),
});
export type Booking = z.infer<typeof booking>;

/** A match's result, as the outbox holds it. */
export const judged = booking
  .pick({ id: true, language: true, requester: true, entrants: true, size: true, seed: true })
  .extend({ judgement });
export type Judged = z.infer<typeof judged>;

/** The queue: matches that wait or run, by server and the user who asked. */
export const BOOKINGS: Collection<Booking> = {
  name: 'booking',
  format: 2,
  schema: booking,
  upgrade: (old) => ({ ...Object(old), judgement: Object(old).verdict }),
  byServer: true,
  wakeAt: ({ dueAt }) => dueAt,
  people: ({ requester, entrants }) => idsOf([requester, ...entrants]),
  disclosed: ({ channelId, requester, entrants, size }) => ({ channelId, requester, entrants, size }),
};

const film = z.object({
  entrants: z.array(player),
  /** In base64. */
  film: z.string().optional(),
  chart: z.string().optional(),
  expiresAt: z.number(),
});

/** The pictures of a result that waits in the outbox, by server and match. They show the entrants' names. */
export const FILMS: Collection<z.infer<typeof film>> = {
  ...expiring('film', film),
  people: ({ entrants }) => idsOf(entrants),
  disclosed: ({ entrants, expiresAt }) => ({ entrants, expiresAt }),
};

const counts = <Name extends string>(...names: [Name, ...Name[]]) => z.record(z.enum(names), z.number());

const log = z.object({
  userId: z.string(),
  lines: z.array(z.string()),
  /** The first release kept the lines alone. */
  details: z
    .object({
      seat: z.number(),
      /** Rivals' pages take it from here, so it goes when its owner's data is deleted. */
      name: z.string(),
      seed: z.string(),
      entries: z.array(
        z.object({
          turn: z.number(),
          sphere: z.number().nullable(),
          kind: z.enum(['log', 'error', 'note']),
          text: z.string(),
        }),
      ),
      account: z.object({
        beans: counts('harvested', 'received', 'sown', 'given', 'lost', 'held'),
        plants: counts('planted', 'stolen'),
        orders: z.object({
          given: z.number(),
          failed: z.number(),
          causes: z.partialRecord(z.enum(FAILURES), z.number().optional()),
        }),
        turns: counts('blocked', 'captive'),
        budget: counts('used', 'allowed', 'reserveUsed'),
      }),
      radio: z.string().optional(),
    })
    .optional(),
  expiresAt: z.number(),
});
export type StoredLog = z.infer<typeof log>;

/** By server, match and author. */
export const PROGRAM_LOGS: Collection<StoredLog> = {
  ...expiring('program-log', log),
  people: ({ userId }) => [userId],
};

const recording = z.object({
  packed: z.string(),
  /** By seat: the name of the house program, and `null` for a member. */
  names: z.array(z.string().nullable()),
  expiresAt: z.number(),
});

/** What the viewer plays, by server and match. It names nobody. */
export const RECORDINGS = expiring('recording', recording);

const ratingNews = z.object({
  userId: z.string(),
  /** Those that the author has not been told of in private, and the points that they made in all. */
  matches: z.number(),
  change: z.number(),
  /** The earliest times for the next ping and the next DM. */
  pingFrom: z.number(),
  directFrom: z.number(),
  /** When a DM is due. */
  directAt: z.number().optional(),
});
export type RatingNews = z.infer<typeof ratingNews>;

/** What other members' matches did to an author's rating, by server and author. */
export const RATING_NEWS: Collection<RatingNews> = {
  name: 'rating-news',
  format: 1,
  schema: ratingNews,
  byServer: true,
  wakeAt: ({ directAt }) => directAt,
  people: ({ userId }) => [userId],
};

/** The first release's marks of the programs that it had rated together. They are only left to expire. */
export const RATED_SETS = marks('rated-set');
