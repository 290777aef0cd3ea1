import { z } from 'zod';
import { place } from '../channel/record.js';
import type { ChannelState } from '../channel/state.js';
import { lobby, noThread } from '../lobby/record.js';
import { lateSeats, runningClocks } from '../match/clocks.js';
import type { Offer } from '../match/record.js';
import { gameData, OFFERS } from '../match/record.js';
import { isBetweenPeople, seat } from '../match/seats.js';
import { matchViewFields } from '../match/view.js';

const WITH_BOARD = [
  'started',
  'moved',
  'resigned',
  'removed',
  'ended',
  'resumed',
  'relocated',
  'restored',
  'taken-back',
] as const;

const ABOUT_OFFERS = OFFERS.flatMap((offer) => [`${offer}-offered`, `${offer}-declined`] as const);

const lobbyEvent = z.object({
  about: z.literal('lobby'),
  /** `over` only takes the buttons off one message of an invitation that has ended, and `seated` brings one of a table up to date. */
  kind: z.enum([
    'posted',
    'accepted',
    'declined',
    'withdrawn',
    'expired',
    'closed',
    'over',
    'in-thread',
    'no-thread',
    'paired',
    'called',
    'lapsed',
    'seated',
    'handed-over',
  ]),
  lobby,
  threadId: z.string().optional(),
  /** The thread was long in coming. */
  waited: z.boolean().optional(),
  reason: noThread.optional(),
  /** Who is `called`. */
  userIds: z.array(z.string()).optional(),
  /** The message to rewrite is the one that was tapped. */
  tapped: z.boolean().optional(),
});
export type LobbyEvent = z.infer<typeof lobbyEvent>;

const matchEvent = z.object({
  about: z.literal('match'),
  /** `resigned` and `removed` are for a match that goes on without those seats. */
  kind: z.enum([
    ...WITH_BOARD,
    ...ABOUT_OFFERS,
    'paused',
    'hints-allowed',
    'reminder',
    'dm-reminder',
    'overdue',
    'result',
  ]),
  /** Who did it; for a reminder, whose it is. */
  by: seat.optional(),
  /** Who is late, has left, or was turned down. */
  seats: z.array(seat).optional(),
  /** What was played, in a game with no secrets. */
  move: z.string().optional(),
  /** The one that a reminder is about, or when those who are late forfeit. */
  deadline: z.number().optional(),
  /** The message that showed the board until now. With `edit`, this event rewrites it instead of adding one. */
  boardId: z.string().optional(),
  edit: z.boolean().optional(),
  /** It repeats the board's own event, to bring that message up to date. It is never worth a new one. */
  redrawn: z.boolean().optional(),
  /** Who has only just acted, and so needs no notification. */
  watching: seat.optional(),
  /** For a `result`, which goes to the server's channel for results. */
  playedIn: place.optional(),
  match: matchViewFields,
});
export type MatchEvent = z.infer<typeof matchEvent>;

/** The result of a match between programs, which only the contest's own code can read. */
const contestEvent = z.object({
  about: z.literal('contest'),
  kind: z.literal('judged'),
  language: z.string().optional(),
  result: gameData,
});
export type ContestEvent = z.infer<typeof contestEvent>;

/** The game of a match or a lobby has gone, or is back. A match that is `restored` shows its board instead. */
const gameEvent = z.object({
  about: z.literal('game'),
  kind: z.enum(['match-suspended', 'lobby-suspended', 'lobby-restored']),
  game: z.string(),
  language: matchViewFields.shape.language,
  userIds: z.array(z.string()),
});
export type GameEvent = z.infer<typeof gameEvent>;

/** It names nobody: its message is made from the tournament as that stands when it is posted. */
const tournamentEvent = z.object({
  about: z.literal('tournament'),
  /** `changed` rewrites the message that is kept current, `amended` does so after the end, and `replaced` cuts it down to a line. */
  kind: z.enum(['opened', 'changed', 'amended', 'replaced', 'started', 'won', 'cancelled', 'too-few', 'no-threads']),
  id: z.string(),
  language: matchViewFields.shape.language,
  messageId: z.string().optional(),
});
export type TournamentEvent = z.infer<typeof tournamentEvent>;

/** Something to announce. */
export const event = z.discriminatedUnion('about', [lobbyEvent, matchEvent, contestEvent, gameEvent, tournamentEvent]);
export type Event = z.infer<typeof event>;

export function showsBoard(event: Event): event is MatchEvent {
  return event.about === 'match' && WITH_BOARD.some((kind) => kind === event.kind);
}

export function offerMadeBy(kind: Event['kind']): Offer | undefined {
  return OFFERS.find((offer) => kind === `${offer}-offered`);
}

/** Whether things have moved on, so that showing this event as the present would mislead. */
export function isOutdated(
  event: Event,
  { channel, lobby, match }: Pick<ChannelState, 'channel' | 'lobby' | 'match'>,
  now: number,
): boolean {
  if (event.about === 'contest' || event.about === 'tournament' || event.kind === 'result') return false;
  if (event.about === 'game') return event.kind === 'match-suspended' && !match?.suspended;
  if (event.about === 'lobby')
    return event.kind === 'posted' && ![channel.lobbyId, channel.otherLobbyIds].flat().includes(event.lobby.id);
  const { id, revision, paused, ending } = event.match;
  if (ending) return (match ?? lobby) !== undefined || (channel.lastMatchId ?? id) !== id;
  if (match?.id !== id) return true;
  if (event.kind === 'overdue') return !event.seats?.every((each) => lateSeats(match, now).includes(each));
  if (event.kind === 'reminder' || event.kind === 'dm-reminder') {
    const clock = runningClocks(match).find(({ seat, deadline }) => seat === event.by && deadline === event.deadline);
    return !clock || (isBetweenPeople(match) && clock.deadline <= now);
  }
  const offer = offerMadeBy(event.kind);
  if (offer && match.votes[offer].length === 0) return true;
  if (event.kind === 'resumed' && match.pausedAt !== undefined) return true;
  return match.revision > revision || (paused && match.pausedAt === undefined);
}
