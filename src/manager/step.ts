import { randomBytes } from 'node:crypto';
import type { Language } from '../i18n/text.js';
import { accept, type Result, refuse } from '../result.js';
import type { Seat } from '../sdk/contract.js';
import type { Transaction } from '../store/transaction.js';
import { isPracticePlace } from './channel/private-places.js';
import type { ChannelRecord, Place } from './channel/record.js';
import type { ChannelState } from './channel/state.js';
import { type Games, MissingGame } from './games.js';
import type { NoThread, ThreadSite } from './lobby/record.js';
import type { Match } from './match/record.js';
import { remainingSeats, seatOf } from './match/seats.js';
import { matchView } from './match/view.js';
import type { Event, MatchEvent } from './outbox/events.js';
import type { Refusal } from './refusal.js';

/** The interaction behind a step, and what it says of its channel. */
export interface Cause extends Pick<ChannelRecord, 'access' | 'viewers'> {
  readonly requestId: string;
  /** The message whose component was used. */
  readonly messageId?: string | undefined;
  /** Only a Community server has one. */
  readonly serverLanguage?: Language | undefined;
  readonly askerLanguage: Language;
  /** Where a thread could be opened from here, or why none can. */
  readonly threads: ThreadSite | NoThread;
}

/** One attempt to change what goes on in a channel. A step edits it freely: nothing is saved unless the step accepts. */
export interface StepContext extends ChannelState {
  readonly transaction: Transaction;
  readonly games: Games;
  readonly now: number;
  /** What is to be announced once this is saved. */
  readonly events: Event[];
  readonly cause?: Cause | undefined;
  /** Another channel, to be saved in the same commit. */
  open(place: Place): Promise<StepContext>;
}

export type Step<Value> = (context: StepContext) => Promise<Result<Value, Refusal>>;

export interface Seated {
  readonly match: Match;
  readonly seat: Seat;
}

/** The running match, and this user's seat if they are still in it. */
export function findSeat(state: ChannelState, userId: string): Result<Seated, Refusal> {
  const { match } = state;
  if (!match) return refuse(whyNoMatch(state));
  const seat = seatOf(match, userId);
  const playing = seat !== undefined && remainingSeats(match).includes(seat);
  return playing ? accept({ match, seat }) : refuse({ why: 'not-your-game' });
}

export function whyNoMatch({ lobby, channel, place }: ChannelState): Refusal {
  if (lobby) return { why: 'challenge-waiting', player: lobby.challenger };
  if (channel.lastMatchId === undefined) return { why: 'no-game' };
  if (!channel.owner) return { why: 'game-over' };
  return { why: isPracticePlace(place) ? 'practice-over' : 'daily-over' };
}

/** Why the channel cannot take another match, if it cannot. */
export function whyTaken(state: ChannelState): Refusal | undefined {
  return state.match ? { why: 'busy', game: state.match.game } : state.lobby && whyNoMatch(state);
}

/** A step that only a player of the running match may take. */
export function playerStep<Value>(
  userId: string,
  step: (context: StepContext, player: Seated) => Promise<Result<Value, Refusal>>,
): Step<Value> {
  return async (context) => {
    const player = findSeat(context, userId);
    if (!player.ok) return player;
    // A member is told that the game is missing, while an erasure may still make them resign.
    const { game } = player.value.match;
    if (context.cause && !context.games.has(game)) throw new MissingGame(game);
    return step(context, player.value);
  };
}

/** An event only ever carries the spectator's view. */
export function emitMatchEvent(
  { events, games, channel }: StepContext,
  match: Match,
  details: Omit<MatchEvent, 'about' | 'match' | 'boardId'>,
): void {
  // A copy is lower in the channel, and so is where the player is looking.
  const latest = (details.edit && channel.copyId) || channel.boardId;
  const boardId = channel.matchId === match.id ? latest : undefined;
  events.push({ about: 'match', ...details, boardId, match: matchView(games, match, 'spectator') });
}

/** Short enough for a component id or a nonce. */
export function newId(): string {
  return randomBytes(8).toString('hex');
}
