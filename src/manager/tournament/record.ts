import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import { terms } from '../match/record.js';
import { idsOf, player } from '../members/players.js';

/** Those that people play. A game that programs play has the format `contest`. */
export const FORMATS = ['knockout', 'round-robin', 'swiss'] as const;
export type Format = (typeof FORMATS)[number] | 'contest';

export const MOST_ENTRANTS: Readonly<Record<Format, number>> = {
  knockout: 128,
  'round-robin': 24,
  swiss: 128,
  contest: 40,
};

const entrant = z.object({
  player,
  /** They play no more. Their results so far stand. */
  withdrawn: z.boolean().optional(),
  /** In a contest: that of their frozen program's file, if it is not the game's usual one. */
  extension: z.string().optional(),
});
export type Entrant = z.infer<typeof entrant>;

/** A place in `entrants`. Once the tournament has started, that is the seeding, with the best at 0. */
const seed = z.int().nonnegative();

/** Two entrants who are to play each other, or one who has a bye. */
const pairing = z.object({
  /** From 1. */
  round: z.int().positive(),
  /** From 0, within the round. In a knockout, slots 2n and 2n + 1 lead to slot n of the next round. */
  slot: z.int().nonnegative(),
  /** Moves first, in the pairing's first match. */
  first: seed,
  second: seed.optional(),
  /** The drawn matches of a knockout pairing so far. */
  draws: z.int().nonnegative().optional(),
  /** `neither` is a loss for both. A bye is won by `first`. */
  result: z.enum(['first', 'second', 'draw', 'neither']).optional(),
  /** The loser was absent, or had withdrawn. */
  forfeit: z.boolean().optional(),
  /** The match to be played, or else the last one. */
  matchId: z.string().optional(),
  /** In a contest: those of `first` and `second`. */
  scores: z.tuple([z.number(), z.number()]).optional(),
  /** In a contest: the clock stopped a program, so the seed may not repeat this result. */
  stopped: z.boolean().optional(),
});
export type Pairing = z.infer<typeof pairing>;

const contest = z.object({
  /** Each round's seed is made from it. Nobody is shown it until the end. */
  secret: z.string(),
  /** The organiser, if they are to get the entries. */
  collector: player.optional(),
  /** The upload limit of its channel. */
  maxBytes: z.number(),
  /** How many had joined, but had no program at the start. */
  leftOut: z.int().nonnegative().optional(),
});

const tournament = terms.pick({ id: true, game: true, options: true, pace: true, language: true, place: true }).extend({
  name: z.string().optional(),
  format: z.enum([...FORMATS, 'contest']),
  contest: contest.optional(),
  /** The id of the game's variant, if it has any. */
  variant: z.string().optional(),
  /** That of its channel, which decides what kind of thread a match gets. */
  channelKind: z.enum(['text', 'announcement']),
  stage: z.enum(['open', 'running', 'over', 'cancelled']),
  /** Without it, it waits for a manager, until it lapses. */
  startsAt: z.number().optional(),
  lapsesAt: z.number(),
  endedAt: z.number().optional(),
  entrants: z.array(entrant),
  pairings: z.array(pairing),
  /** The message that is kept current: the sign-up, and then the standings. */
  messageId: z.string().optional(),
  /** When that message was last asked for, and when it is next due, if anything has changed since. */
  shownAt: z.number(),
  showAt: z.number().optional(),
  /** The channel has been told that its matches cannot have threads. */
  toldOfThreads: z.boolean().optional(),
});
export type Tournament = z.infer<typeof tournament>;

/** All that pairings and standings are worked out from. */
export type Progress = Pick<Tournament, 'format' | 'entrants' | 'pairings'>;

export function isUnfinished({ stage }: Pick<Tournament, 'stage'>): boolean {
  return stage === 'open' || stage === 'running';
}

function nextDue({ stage, startsAt, lapsesAt, showAt }: Tournament): number | undefined {
  const times = [showAt, stage === 'open' ? (startsAt ?? lapsesAt) : undefined].filter((time) => time !== undefined);
  return times.length > 0 ? Math.min(...times) : undefined;
}

export const UNFINISHED_TOURNAMENTS = ['unfinished-tournament'];

/** Running and finished, by server and tournament. */
export const TOURNAMENTS: Collection<Tournament> = {
  name: 'tournament',
  format: 1,
  schema: tournament,
  byServer: true,
  wakeAt: nextDue,
  people: ({ entrants, contest }) => [...new Set(idsOf([...entrants.map(({ player }) => player), contest?.collector]))],
  indexes: (data) => (isUnfinished(data) ? [UNFINISHED_TOURNAMENTS] : []),
};
