import { accept, type Result, refuse } from '../../result.js';
import { MissingGame } from '../games.js';
import { type SeatView, seatView } from '../match/view.js';
import type { Player } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import { newLease } from '../scheduler/lease.js';
import { newId, type Step, type StepContext, whyTaken } from '../step.js';
import { DAY, HOUR, type Pace, TURN_TIME } from '../time.js';
import { type Commitments, hasRoom, hasTerms, MAX_RUNNING, whyNotAnother } from './limits.js';
import { closeInvitation, endLobby, lobbyIn, saveLobby, startLobby } from './lobbies.js';
import type { Lobby } from './record.js';

/** A match that is ready waits at least this long for Discord to allow its thread. */
const THREAD_WAIT = 6 * HOUR;

export interface Proposal
  extends Pick<Lobby, 'game' | 'options' | 'imported' | 'challenger' | 'opponent' | 'rematchOf'> {
  /** The server's by default. */
  readonly pace?: Pace | undefined;
  readonly seat?: number | undefined;
  /** By default, the server's setting decides. */
  readonly thread?: boolean | undefined;
}

/** The asker's view if the match has started here, the lobby if it now waits for a thread, or else neither. */
export interface Progress {
  readonly own?: SeatView;
  readonly starting?: Lobby;
}

export function challenge(proposal: Proposal, commitments: Commitments): Step<Progress> {
  return async (context) => {
    const { place, games, settings, cause, now } = context;
    const { game, challenger, opponent, pace = settings.pace, seat = 0 } = proposal;
    if (opponent?.id === challenger.id) return refuse({ why: 'challenge-self' });
    if (context.lobby && context.lobby.expiresAt <= now) endLobby(context, context.lobby, 'expired');
    const language = cause?.serverLanguage ?? cause?.askerLanguage ?? 'en';
    const expiresAt = now + Math.min(TURN_TIME[pace], DAY);
    const thread = whyThread(context, proposal);
    const lobby: Lobby = { ...proposal, id: newId(), place, language, pace, seat, expiresAt, thread };

    const mirrored = commitments.lobbies.find((other) => isSameRematch(other, lobby));
    if (mirrored) return acceptChallenge(mirrored.id, challenger, [commitments])(context);
    const needsAnswer = games.get(game).rules.seats > 1 && !opponent?.level;
    const tooMuch = whyNotAnother(lobby, needsAnswer, commitments);
    if (tooMuch) return refuse(tooMuch);
    if (thread && typeof cause?.threads !== 'object') return refuse(noThreadRefusal(context));
    if (!needsAnswer) return begin(context, lobby, seat);
    if (!thread && !whyTaken(context)) context.lobby = lobby;
    else if (typeof cause?.threads !== 'object') return refuse(noThreadRefusal(context));
    saveLobby(context, lobby);
    context.events.push({ about: 'lobby', kind: 'posted', lobby });
    return accept({});
  };
}

/** The setting does not apply in a thread, nor where none can be opened: it must not keep anyone from playing. */
function whyThread({ settings, cause, place }: StepContext, { thread }: Proposal): Lobby['thread'] {
  if (thread !== undefined) return thread ? 'asked' : undefined;
  const site = cause?.threads;
  return settings.threads === 'always' && typeof site === 'object' && site.parentId === place.channelId
    ? 'setting'
    : undefined;
}

/** Both players asked for it. */
function isSameRematch(waiting: Lobby, asked: Lobby): boolean {
  return (
    asked.rematchOf !== undefined &&
    // A rematch that the first release posted does not name its match.
    (waiting.rematchOf ? waiting.rematchOf === asked.rematchOf : hasTerms(waiting, asked.opponent, asked)) &&
    waiting.seat !== asked.seat &&
    waiting.place.channelId === asked.place.channelId &&
    waiting.challenger.id === asked.opponent?.id &&
    waiting.opponent?.id === asked.challenger.id
  );
}

/** `commitments` are those of the players. */
export function acceptChallenge(id: string, player: Player, commitments: readonly Commitments[]): Step<Progress> {
  return async (context) => {
    const lobby = await lobbyIn(context, id);
    if (!lobby || lobby.expiresAt <= context.now) return refuse({ why: 'challenge-gone' });
    if (!context.games.has(lobby.game)) throw new MissingGame(lobby.game);
    const { challenger, opponent, seat } = lobby;
    if (lobby.starting) return refuse({ why: opponent?.id === player.id ? 'thread-awaited' : 'challenge-gone' });
    if (player.id === challenger.id) return refuse({ why: 'own-challenge' });
    if (opponent && opponent.id !== player.id) return refuse({ why: 'meant-for', player: opponent, among: [player] });
    const full = commitments.find((each) => !hasRoom(each));
    if (full)
      return refuse({ why: full.userId === player.id ? 'too-many-games' : 'challenger-full', limit: MAX_RUNNING });
    lobby.opponent = player;
    closeInvitation(context, lobby, { kind: 'accepted' });
    return begin(context, lobby, 1 - seat);
  };
}

function begin(context: StepContext, lobby: Lobby, askerSeat: number): Result<Progress, Refusal> {
  const { games, cause, now } = context;
  const getsThread = lobby.thread && typeof cause?.threads === 'object';
  if (context.lobby?.id === lobby.id || !(getsThread || whyTaken(context)))
    return accept({ own: seatView(games, startLobby(context, lobby), askerSeat) });
  if (typeof cause?.threads !== 'object') return refuse(noThreadRefusal(context));
  lobby.starting = { ...newLease(now), ...cause.threads };
  lobby.expiresAt = Math.max(lobby.expiresAt, now + THREAD_WAIT);
  saveLobby(context, lobby);
  return accept({ starting: lobby });
}

function noThreadRefusal(context: StepContext): Refusal {
  const threads = context.cause?.threads;
  const taken = whyTaken(context);
  return { why: 'no-thread', taken, reason: typeof threads === 'string' ? threads : 'not-here' };
}

/** Only the challenger may withdraw, and only the one challenged may decline. */
export function dropChallenge(id: string, userId: string, kind: 'withdrawn' | 'declined'): Step<undefined> {
  return async (context) => {
    const lobby = await lobbyIn(context, id);
    if (!lobby) return refuse({ why: 'challenge-gone' });
    const entitled = kind === 'withdrawn' ? lobby.challenger : lobby.opponent;
    if (userId !== entitled?.id) return refuse({ why: 'not-your-challenge' });
    return accept(endLobby(context, lobby, kind));
  };
}

/** Withdraws or declines, whichever side the user is on. */
export function dropLobbyOf(id: string, userId: string): Step<undefined> {
  return async (context) => {
    const isChallenger = (await lobbyIn(context, id))?.challenger.id === userId;
    return dropChallenge(id, userId, isChallenger ? 'withdrawn' : 'declined')(context);
  };
}
