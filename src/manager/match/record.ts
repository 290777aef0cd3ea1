import { z } from 'zod';
import type { Seat } from '../../sdk/contract.js';
import { MAX_SEATS } from '../../sdk/contract.js';
import type { Collection, Id } from '../../store/record.js';
import { place } from '../channel/record.js';
import { idsOf, player } from '../members/players.js';
import { ENDED, historyIndexes, timeKey } from '../results/history-index.js';
import { ratingChange } from '../results/ratings.js';
import { lease } from '../scheduler/lease.js';
import { PACES } from '../time.js';
import { absentSeat, clock, closingTime, runningClocks } from './clocks.js';
import { remainingSeats, seat } from './seats.js';

const time = z.number();
/** A game's own data, which only that game can judge. */
export const gameData = z.custom<unknown>((value) => typeof value === 'object' && value !== null);

/** What a lobby proposes, and its match is played under. */
export const terms = z.object({
  id: z.string(),
  game: z.string(),
  options: gameData,
  /** The challenger brought the starting position. */
  imported: z.boolean(),
  pace: z.enum(PACES),
  /** The Community server's, or else the challenger's. A language in the server's settings comes before it. */
  language: z.string(),
  /** The match that this one is a rematch of. */
  rematchOf: z.string().optional(),
  /** The channel is empty for a match that ended before matches kept their place. */
  place,
});

/** Why a part of a rated result may not count. */
export const PASSED_OVER = ['short', 'erased', 'limit'] as const;

export const OFFERS = ['draw', 'pause', 'takeback', 'hint'] as const;
export type Offer = (typeof OFFERS)[number];

const voters = z.array(seat).default(() => []);

export function noVotes(): Record<Offer, Seat[]> {
  return { draw: [], pause: [], takeback: [], hint: [] };
}

const ending = z.object({
  reason: z.enum(['rules', 'resigned', 'agreed', 'claimed', 'closed', 'abandoned', 'forfeit', 'withdrew']),
  at: time,
  /** By seat; null for one that was not rated. */
  ratings: z.array(ratingChange.nullable()).optional(),
  unrated: z
    .enum(['imported', 'short', 'closed', 'computer', 'solo', 'erased', 'limit', 'damaged', 'takeback', 'hint'])
    .optional(),
  passedOver: z.array(z.enum(PASSED_OVER)).optional(),
});
export type Ending = z.infer<typeof ending>;

export const matchFields = terms.extend({
  rulesVersion: z.int().positive(),
  /** It rises whenever the position changes, and never falls. */
  revision: z.int().nonnegative(),
  players: z.array(player).min(1).max(MAX_SEATS),
  seed: z.string(),
  state: gameData,
  /** A move played before moves were timed has no time. */
  moves: z.array(z.tuple([seat, z.string(), time.optional()])),
  /** By seat: the moves that were not private. */
  turns: z.array(z.number()),
  /** By seat: controls made before this revision play nothing. Seats that move at once do not spoil each other's. */
  staleBefore: z.array(z.number()),
  /** The seats that resigned or were removed, in order. Those that went together share a list. */
  left: z.array(z.array(seat)),
  /** Who has asked for, or agreed to, each offer at this revision. */
  votes: z.object({
    draw: voters,
    pause: voters,
    takeback: voters,
    hint: voters,
    /** Who asked for what, and was turned down. */
    declined: z.array(z.object({ offer: z.enum(OFFERS), seat })).optional(),
  }),
  /** The thread that the bot opened and named for it, and the channel where it was asked for. */
  threadId: z.string().optional(),
  askedIn: z.string().optional(),
  /** The daily round that this is an attempt at. */
  day: z.string().optional(),
  /** Its part in a tournament. `replay` counts the drawn matches before it in its pairing. */
  tournament: z.object({ id: z.string(), round: z.number(), replay: z.number().optional() }).optional(),
  /** Played in private, alone or against the computer. */
  practice: z.boolean().optional(),
  /** The whole server could watch it, at its start and at its end. The first release kept no trace of that. */
  watchable: z.boolean().optional(),
  /** Every person has agreed that hints may be asked for. */
  hints: z.boolean().optional(),
  /** The last move that was not private, unless it was taken back. The move itself only in a game with no secrets. */
  lastTurn: z.object({ seat, move: z.string().optional() }).optional(),
  /** While the computer is to move. */
  computerLease: lease.optional(),
  startedAt: time,
  movedAt: time,
  /** One for each person who is waited on. */
  clocks: z.array(clock),
  /** A copy of who is away, among those still playing. */
  away: z.array(absentSeat).optional(),
  /** How long someone has been, or is to be, away since the last move. The match is not idle meanwhile. */
  timeAway: z.number().optional(),
  /** When the board is to be rewritten because someone left or came back, and when it last was. */
  redrawAt: time.optional(),
  redrawnAt: time.optional(),
  pausedAt: time.optional(),
  /** While its game is not loaded: since when, and when to look for it again. */
  suspended: z.object({ at: time, checkAt: time }).optional(),
  /** When its game last came back. */
  restoredAt: time.optional(),
  /** As in an `Outcome`. They come with the ending. */
  ranks: z.array(z.int().positive()).optional(),
  ending: ending.optional(),
});
export type Match = z.infer<typeof matchFields>;

/** Whether it is played in a place of one member's own. */
export function isPrivate({ day, practice }: Pick<Match, 'day' | 'practice'>): boolean {
  return day !== undefined || practice === true;
}

function fitsItsSeats({ players, moves, turns, staleBefore, left, votes, clocks, ranks }: Match): boolean {
  const bySeat = [turns, staleBefore, ...(ranks?.length ? [ranks] : [])];
  const named = [...left.flat(), ...OFFERS.flatMap((offer) => votes[offer]), ...clocks.map((each) => each.seat)];
  return (
    bySeat.every(({ length }) => length === players.length) &&
    named.every((each) => each < players.length) &&
    moves.every(([mover]) => mover < players.length)
  );
}

function nextDue(match: Match): number | undefined {
  if (match.ending) return undefined;
  if (match.suspended) return match.suspended.checkAt;
  const untold = runningClocks(match).filter(({ told }) => !told);
  const thinking = match.computerLease && match.pausedAt === undefined ? [match.computerLease.dueAt] : [];
  const forfeits = match.tournament ? runningClocks(match).flatMap(({ forfeitAt }) => forfeitAt ?? []) : [];
  return Math.min(
    closingTime(match),
    ...thinking,
    ...forfeits,
    ...(match.away ?? []).map(({ until }) => until),
    match.redrawAt ?? Number.POSITIVE_INFINITY,
    ...untold.map(({ remindAt, deadline }) => remindAt ?? deadline),
  );
}

export const PLAYING: Id = ['playing'];

/** The index of the matches that someone is still playing in, so that finding them costs nothing for past ones. */
export function playing(userId: string): Id {
  return [...PLAYING, userId];
}

/** Running and finished, by server and match. */
export const MATCHES: Collection<Match> = {
  name: 'match',
  format: 1,
  schema: matchFields
    .refine(fitsItsSeats, { path: ['players'] })
    .refine(({ ranks, ending }) => (ranks === undefined) === (ending === undefined), { path: ['ranks'] }),
  byServer: true,
  wakeAt: nextDue,
  people: ({ players }) => idsOf(players),
  indexes: (match) =>
    match.ending
      ? [[...ENDED, timeKey(match.ending.at)], ...historyIndexes(match, match.ending.at)]
      : idsOf(remainingSeats(match).map((each) => match.players[each])).map(playing),
};
