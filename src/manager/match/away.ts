import type { Seat } from '../../sdk/contract.js';
import { idOfPlace } from '../channel/record.js';
import { absenceOf } from '../members/absence.js';
import { isPerson } from '../members/players.js';
import { type MatchEvent, showsBoard } from '../outbox/events.js';
import { OUTBOXES } from '../outbox/outbox.js';
import { emitMatchEvent, type StepContext } from '../step.js';
import { MINUTE } from '../time.js';
import { awayTimeAhead, awayUntil, holdClock, runningClocks } from './clocks.js';
import type { Match } from './record.js';
import { remainingSeats } from './seats.js';
import { matchView } from './view.js';

// A match keeps its own copy of who is away, so that a move reads no other record.

/** However often a member comes and goes, a board is rewritten no more often. */
const REDRAW_EVERY = MINUTE;

/** One absence must not hold up a round, and a daily attempt ends with its day. */
export function allowsTimeAway({ tournament, day, ending }: Match): boolean {
  return !tournament && day === undefined && !ending;
}

/** The seat is away until then. A time that has passed brings it back. */
export function noteAbsence(match: Match, seat: Seat, until: number, now: number): void {
  if (awayUntil(match, seat) === (until > now ? until : undefined)) return;
  const aheadBefore = awayTimeAhead(match, now);
  const away = [...(match.away ?? []).filter((each) => each.seat !== seat), ...(until > now ? [{ seat, until }] : [])];
  match.away = away.length > 0 ? away : undefined;
  match.timeAway = Math.max((match.timeAway ?? 0) + awayTimeAhead(match, now) - aheadBefore, 0);
  // The clock of a paused or suspended match takes the absence into account when it restarts.
  const clock = runningClocks(match).find((each) => each.seat === seat);
  if (clock && clock.deadline > now) holdClock(clock, until, now);
  else if (clock) clock.heldUntil = undefined;
  match.redrawAt ??= Math.max(now, (match.redrawnAt ?? 0) + REDRAW_EVERY);
}

/** Brings the copy up to date: an absence may have ended, or have begun just as the match did. */
export async function reviewAbsences({ transaction, now }: StepContext, match: Match): Promise<void> {
  if (!allowsTimeAway(match)) return;
  for (const seat of remainingSeats(match)) {
    const player = match.players[seat];
    if (player && isPerson(player)) noteAbsence(match, seat, (await absenceOf(transaction, player.id)).until, now);
  }
}

/** After any step: if it has started a match, the first clock and the first board allow for those who are away. */
export async function noteAbsencesAtStart(context: StepContext): Promise<void> {
  const { match, events, games } = context;
  const start = events.filter(showsBoard).find(({ kind }) => kind === 'started');
  if (!match || start?.match.id !== match.id) return;
  await reviewAbsences(context, match);
  match.redrawAt = undefined;
  if (match.away) start.match = matchView(games, match, 'spectator');
}

/** Rewrites the board in place, which notifies nobody, so that it shows who is away and the true deadline. */
export async function redrawIfDue(context: StepContext, match: Match): Promise<void> {
  const { channel, transaction, place, events, now } = context;
  if (match.redrawAt === undefined || match.redrawAt > now) return;
  match.redrawAt = undefined;
  if (match.pausedAt !== undefined || channel.owner || events.some(showsBoard)) return;
  const unposted = await transaction.get(OUTBOXES, idOfPlace(place));
  // Until a board is posted, there is no telling which message to rewrite.
  if (unposted?.some(({ event }) => showsBoard(event))) match.redrawAt = now + REDRAW_EVERY;
  if (match.redrawAt !== undefined || !channel.boardId) return;
  const shown = channel.shown?.matchId === match.id ? channel.shown : undefined;
  const { kind = 'started', by, seats, move } = shown ?? {};
  emitMatchEvent(context, match, { kind: kind as MatchEvent['kind'], by, seats, move, edit: true, redrawn: true });
  match.redrawnAt = now;
}
