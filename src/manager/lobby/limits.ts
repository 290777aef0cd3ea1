import { isDeepStrictEqual } from 'node:util';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { CHANNELS, idOfPlace, isUnplayable } from '../channel/record.js';
import { isPrivate, MATCHES, type Match, playing } from '../match/record.js';
import type { Player } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import { includes, LOBBIES, type Lobby } from './record.js';

export const MAX_WAITING = 5;
export const MAX_RUNNING = 30;

/** What one member has going on a server. */
export interface Commitments {
  readonly userId: string;
  readonly lobbies: readonly Lobby[];
  /** Private ones and those of tournaments aside. */
  readonly matches: readonly Match[];
  /** Those among them whose channel is deleted or locked. */
  readonly stranded: readonly Match[];
}

export async function commitmentsOf(
  { store, now }: { readonly store: Store; now(): number },
  guildId: string,
  userId: string,
): Promise<Commitments> {
  const lobbyIds = [];
  for await (const { id } of store.linkedTo(userId, [LOBBIES.name, guildId])) lobbyIds.push(id);
  const matchIds = [];
  for await (const id of store.indexed(playing(userId), [guildId])) matchIds.push(id);
  const [lobbies, matches] = await Promise.all([
    Promise.all(lobbyIds.map((id) => ifReadable(store.get(LOBBIES, id), undefined))),
    Promise.all(matchIds.map((id) => ifReadable(store.get(MATCHES, id), undefined))),
  ]);
  const running = matches
    .filter((match) => match !== undefined)
    .filter((match) => !isPrivate(match) && !match.tournament);
  const channels = await Promise.all(
    running.map(({ place }) => ifReadable(store.get(CHANNELS, idOfPlace(place)), undefined)),
  );
  return {
    userId,
    lobbies: lobbies.filter((lobby) => lobby !== undefined).filter(({ expiresAt }) => expiresAt > now()),
    matches: running,
    stranded: running.filter((_, index) => isUnplayable(channels[index]?.access ?? 'gone')),
  };
}

/** A seat at a table counts as a match, since the table can start without its member doing anything more. */
export function hasRoom({ userId, lobbies, matches }: Commitments): boolean {
  const promised = lobbies.filter(({ starting, table }) => starting || (table && includes(table.seated, userId)));
  return matches.length + promised.length < MAX_RUNNING;
}

/** A repeat points to the first, and comes before the limits, which would say less. */
export function whyNotAnother(asked: Lobby, needsAnswer: boolean, commitments: Commitments): Refusal | undefined {
  const own = commitments.lobbies.filter(({ challenger }) => challenger.id === asked.challenger.id);
  const waiting = own.find(
    (lobby) => isSameTable(lobby, asked) && (hasTerms(lobby, lobby.opponent, asked) || isAcceptedCopy(lobby, asked)),
  );
  if (waiting?.starting) return { why: 'thread-awaited' };
  if (waiting) return { why: 'same-challenge', place: waiting.place, messageId: waiting.messageId };
  const running = commitments.matches.find(
    (match) => !commitments.stranded.includes(match) && isRepeatOf(match, asked, needsAnswer),
  );
  if (running) return { why: 'same-game', place: running.place };
  if (!hasRoom(commitments)) return { why: 'too-many-games', limit: MAX_RUNNING };
  const unanswered = own.filter(({ starting }) => !starting);
  return needsAnswer && unanswered.length >= MAX_WAITING
    ? { why: 'too-many-challenges', limit: MAX_WAITING }
    : undefined;
}

export function hasTerms(
  { game, pace, options }: Lobby | Match,
  opponent: Player | undefined,
  asked: Pick<Lobby, 'game' | 'pace' | 'options' | 'opponent'>,
): boolean {
  // Through JSON, as the stored options have been.
  const sameOptions = isDeepStrictEqual(options, JSON.parse(JSON.stringify(asked.options)));
  const sameOpponent = opponent?.id === asked.opponent?.id && opponent?.level === asked.opponent?.level;
  return game === asked.game && pace === asked.pace && sameOptions && sameOpponent;
}

/** True too if neither is a table. */
function isSameTable(lobby: Lobby, asked: Lobby): boolean {
  return lobby.table?.size === asked.table?.size && (!asked.table || lobby.rematchOf === asked.rematchOf);
}

/** An open challenge has an opponent once it is accepted. */
function isAcceptedCopy(lobby: Lobby, asked: Lobby): boolean {
  return lobby.starting !== undefined && hasTerms(lobby, undefined, asked);
}

/** The same rematch, or a match that the same request has started from here, and in which the asker has yet to move. */
function isRepeatOf(match: Match, asked: Lobby, needsAnswer: boolean): boolean {
  if (asked.rematchOf !== undefined && match.rematchOf === asked.rematchOf) return true;
  const seat = match.players.findIndex(({ id }) => id === asked.challenger.id);
  return (
    !needsAnswer &&
    !asked.table &&
    match.turns[seat] === 0 &&
    (match.askedIn ?? match.place.channelId) === asked.place.channelId &&
    hasTerms(match, match.players[1 - seat], asked)
  );
}
