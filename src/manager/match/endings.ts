import { accept, refuse } from '../../result.js';
import type { Seat } from '../../sdk/contract.js';
import { LEFT, stateAfterLeaving } from '../../sdk/replay.js';
import { dropLobbyOf } from '../lobby/challenges.js';
import { endLobby, lobbyIn } from '../lobby/lobbies.js';
import { emitMatchEvent, playerStep, type Seated, type Step, type StepContext, whyNoMatch } from '../step.js';
import { reviewAbsences } from './away.js';
import { awayUntil, deadlineOf, lateSeats } from './clocks.js';
import { finish, ranksByStaying } from './finish.js';
import type { Match } from './record.js';
import { isBetweenPeople, remainingPeople, remainingSeats, seatOf } from './seats.js';
import { logMove, startTurn } from './start.js';

/** Before the match has started, this withdraws or declines the challenge. */
export function resign(userId: string): Step<undefined> {
  const giveUp = playerStep(userId, async (context, player) =>
    accept(await leave(context, player, [player.seat], 'resigned')),
  );
  return (context) => {
    const { lobby } = context;
    if (!lobby) return giveUp(context);
    return dropLobbyOf(lobby.id, userId)(context);
  };
}

/** Removes whoever is out of time. */
export function claim(userId: string): Step<undefined> {
  return playerStep(userId, async (context, { match, seat }) => {
    if (!isBetweenPeople(match)) return refuse({ why: 'no-opponent' });
    if (match.pausedAt !== undefined) return refuse({ why: 'paused' });
    await reviewAbsences(context, match);
    const late = lateSeats(match, context.now);
    if (areAllLate(match, context.now)) return refuse({ why: late.length > 2 ? 'all-late' : 'both-late' });
    if (late.includes(seat)) return refuse({ why: 'own-turn' });
    if (late.length === 0) {
      const clocks = match.clocks.filter((clock) => clock.seat !== seat);
      const at = deadlineOf({ ...match, clocks });
      const next = clocks.find(({ deadline }) => deadline === at);
      const [player, until] = next ? [match.players[next.seat], awayUntil(match, next.seat)] : [];
      if (player && until) return refuse({ why: 'away', player, among: match.players, until });
      return refuse(at === undefined ? { why: 'own-turn' } : { why: 'not-late', at });
    }
    const until = awayUntil(match, seat);
    if (until) return refuse({ why: 'self-away', until });
    return accept(await leave(context, { match, seat }, late, 'claimed'));
  });
}

/** Ends the match with no result: a player may when all are late, and a moderator with no seat in it at any time. */
export function close(userId: string, moderator: boolean): Step<undefined> {
  return async (context) => {
    const { match, now } = context;
    if (!match) return refuse(whyNoMatch(context));
    const seat = seatOf(match, userId);
    const playing = remainingSeats(match).some((each) => each === seat);
    if (!(playing && areAllLate(match, now) && !match.tournament)) {
      if (!moderator) return refuse({ why: match.tournament ? 'not-in-tournament' : 'cannot-close' });
      if (seat !== undefined) return refuse({ why: playing ? 'own-match' : 'own-match-left' });
    }
    await finish(context, match, 'closed', []);
    emitMatchEvent(context, match, { kind: 'ended', by: seat });
    return accept(undefined);
  };
}

export function closeLobby(id: string, moderator: boolean): Step<undefined> {
  return async (context) => {
    if (!moderator) return refuse({ why: 'cannot-close' });
    const lobby = await lobbyIn(context, id);
    return lobby ? accept(endLobby(context, lobby, 'closed')) : refuse({ why: 'challenge-gone' });
  };
}

/** Ends a tournament's match against these seats. If they are all, it has no result. */
export async function forfeit(
  context: StepContext,
  match: Match,
  seats: Seat[],
  reason: 'forfeit' | 'withdrew',
): Promise<void> {
  match.left.push(seats);
  await finish(context, match, reason, seats.length < match.players.length ? ranksByStaying(match) : []);
  emitMatchEvent(context, match, { kind: 'ended', seats });
}

function areAllLate(match: Match, now: number): boolean {
  return isBetweenPeople(match) && lateSeats(match, now).length === remainingPeople(match).length;
}

/** The others play on if the rules allow it, two remain, and one of them is a person. */
async function leave(
  context: StepContext,
  { match, seat: by }: Seated,
  seats: Seat[],
  reason: 'resigned' | 'claimed',
): Promise<undefined> {
  // An erasure cannot wait for a game to come back.
  const rules = context.games.has(match.game) ? context.games.of(match).rules : undefined;
  match.left.push(seats);
  if (rules?.leave && remainingSeats(match).length > 1 && remainingPeople(match).length > 0) {
    for (const seat of seats) {
      const state = stateAfterLeaving(
        rules,
        { seed: match.seed, played: match.moves.length, state: match.state },
        seat,
      );
      logMove(match, seat, LEFT, state, context.now);
    }
    startTurn(context, match);
    const outcome = rules.outcome(match.state);
    if (outcome) await finish(context, match, reason, outcome.ranks);
  } else await finish(context, match, reason, ranksByStaying(match));
  const playsOn = reason === 'resigned' ? 'resigned' : 'removed';
  emitMatchEvent(context, match, { kind: match.ending ? 'ended' : playsOn, by, seats });
}
