import { saveLobby } from '../lobby/lobbies.js';
import { type Lobby, membersOf } from '../lobby/record.js';
import { restartClocks } from '../match/clocks.js';
import type { Match } from '../match/record.js';
import { remainingPeople } from '../match/seats.js';
import { idsOf } from '../members/players.js';
import { emitMatchEvent, type StepContext } from '../step.js';
import { HOUR } from '../time.js';

// While its game is not loaded, a match or a lobby is suspended: it is kept, and no time counts against it.

/** A start that changes the games looks at once. This is for processes that share a store and differ in their games. */
const CHECK_EVERY = HOUR;
const NEVER = Number.MAX_SAFE_INTEGER;

/** Suspends or restores the match if its game has gone or come back. Gives whether it is suspended. */
export function reviewMatch(context: StepContext, match: Match): boolean {
  const { games, events, now } = context;
  const { game, language, suspended } = match;
  if (!games.has(game)) {
    const userIds = idsOf(remainingPeople(match).map((seat) => match.players[seat]));
    if (!suspended) events.push({ about: 'game', kind: 'match-suspended', game, language, userIds });
    match.suspended = { at: suspended?.at ?? now, checkAt: now + CHECK_EVERY };
    return true;
  }
  if (!suspended) return false;
  match.suspended = undefined;
  match.restoredAt = now;
  if (match.pausedAt === undefined) restartClocks(match, suspended.at, now);
  emitMatchEvent(context, match, { kind: 'restored' });
  return false;
}

/** The same for a lobby, which gets back the time that it had left. */
export function reviewLobby(context: StepContext, lobby: Lobby): boolean {
  const { games, events, now } = context;
  const { game, language, suspended } = lobby;
  const userIds = idsOf(membersOf(lobby));
  if (!games.has(game)) {
    if (!suspended) events.push({ about: 'game', kind: 'lobby-suspended', game, language, userIds });
    lobby.suspended = { timeLeft: suspended?.timeLeft ?? lobby.expiresAt - now, checkAt: now + CHECK_EVERY };
    lobby.expiresAt = NEVER;
    saveLobby(context, lobby);
    return true;
  }
  if (!suspended) return false;
  lobby.suspended = undefined;
  lobby.expiresAt = now + suspended.timeLeft;
  saveLobby(context, lobby);
  if (suspended.timeLeft > 0) events.push({ about: 'game', kind: 'lobby-restored', game, language, userIds });
  return false;
}
