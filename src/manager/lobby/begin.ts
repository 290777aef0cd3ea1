import { accept, type Result, refuse } from '../../result.js';
import { seatOf } from '../match/seats.js';
import { type SeatView, seatView } from '../match/view.js';
import type { Refusal } from '../refusal.js';
import { newLease } from '../scheduler/lease.js';
import { type StepContext, whyTaken } from '../step.js';
import { HOUR } from '../time.js';
import { saveLobby, startLobby } from './lobbies.js';
import type { Lobby } from './record.js';

/** A match that is ready waits at least this long for Discord to allow its thread. */
const THREAD_WAIT = 6 * HOUR;

/** The asker's view if the match has started here, the lobby if it now waits for a thread, or else neither. */
export interface Progress {
  readonly own?: SeatView;
  readonly starting?: Lobby;
}

/** Starts the match of a lobby that is ready, or has it wait for a thread. */
export function begin(context: StepContext, lobby: Lobby, askerId: string): Result<Progress, Refusal> {
  const { games, cause, now } = context;
  const site = cause?.threads ?? lobby.site;
  const getsThread = lobby.thread && typeof site === 'object';
  if (context.lobby?.id === lobby.id || !(getsThread || whyTaken(context))) {
    const match = startLobby(context, lobby);
    return accept({ own: seatView(games, match, seatOf(match, askerId) ?? 0) });
  }
  if (typeof site !== 'object')
    return refuse(cause ? noThreadRefusal(context) : { why: 'answer-there', place: lobby.place });
  lobby.starting = { ...newLease(now), ...site };
  lobby.expiresAt = lobby.open ? now + THREAD_WAIT : Math.max(lobby.expiresAt, now + THREAD_WAIT);
  saveLobby(context, lobby);
  return accept({ starting: lobby });
}

export function noThreadRefusal(context: StepContext): Refusal {
  const threads = context.cause?.threads;
  const taken = whyTaken(context);
  return { why: 'no-thread', taken, reason: typeof threads === 'string' ? threads : 'not-here' };
}
