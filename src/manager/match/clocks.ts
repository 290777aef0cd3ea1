import { z } from 'zod';
import type { Seat } from '../../sdk/contract.js';
import { DAY, IDLE_LIMIT } from '../time.js';
import { seat } from './seats.js';

export const clock = z.object({
  seat,
  /** Absent once the reminder is in the outbox. */
  remindAt: z.number().optional(),
  deadline: z.number(),
  /** The others know that the deadline has passed. */
  told: z.boolean(),
  /** In a tournament, set as they are told. */
  forfeitAt: z.number().optional(),
  /** Its player is away, and it only runs from then. The other times allow for that. */
  heldUntil: z.number().optional(),
});
export type Clock = z.infer<typeof clock>;

export const absentSeat = z.object({ seat, until: z.number() });
export type AbsentSeat = z.infer<typeof absentSeat>;

/** The part of a match that keeps time. */
interface Timed {
  clocks: Clock[];
  readonly movedAt: number;
  readonly pausedAt?: number | undefined;
  readonly suspended?: object | undefined;
  readonly restoredAt?: number | undefined;
  readonly away?: readonly AbsentSeat[] | undefined;
  readonly timeAway?: number | undefined;
}

export function awayUntil({ away }: Timed, seat: Seat): number | undefined {
  return away?.find((each) => each.seat === seat)?.until;
}

/** How long until everyone is back. */
export function awayTimeAhead({ away = [] }: Timed, now: number): number {
  return Math.max(now, ...away.map(({ until }) => until)) - now;
}

/** Those who are away, except where their deadline passed before they left. */
export function excusedSeats(match: Timed): AbsentSeat[] {
  const unheld = runningClocks(match).filter(({ heldUntil }) => heldUntil === undefined);
  return (match.away ?? []).filter(({ seat }) => !unheld.some((clock) => clock.seat === seat));
}

export function newClock(match: Timed, seat: Seat, now: number, time: number): Clock {
  const clock = { seat, remindAt: now + Math.round((time * 2) / 3), deadline: now + time, told: false };
  holdClock(clock, awayUntil(match, seat) ?? now, now);
  return clock;
}

export function timeLeft({ deadline, heldUntil = 0 }: Clock, now: number): number {
  return deadline - Math.max(heldUntil, now);
}

/** Keeps the time that is left, and lets it run from `until`, or from now if that has passed. */
export function holdClock(clock: Clock, until: number, now: number): void {
  const { heldUntil, remindAt } = clock;
  const shift = Math.max(until, now) - Math.max(heldUntil ?? 0, now);
  clock.deadline += shift;
  clock.heldUntil = until > now ? until : undefined;
  // Someone who was reminded before they left is reminded again on their return, unless they come back by themselves.
  if (remindAt === undefined || (remindAt === heldUntil && remindAt > now)) clock.remindAt = clock.heldUntil;
  // One that was already due must not come during the absence.
  else clock.remindAt = Math.max(remindAt + shift, clock.heldUntil ?? 0);
}

/** After play was impossible since `stoppedAt`: the time that was left then, and at least a day. */
export function restartClocks(match: Timed, stoppedAt: number, now: number): void {
  match.clocks = match.clocks.map((clock) => {
    const restarted = newClock(match, clock.seat, now, Math.max(timeLeft(clock, stoppedAt), DAY));
    return clock.remindAt === undefined ? { ...restarted, remindAt: restarted.heldUntil } : restarted;
  });
}

export function runningClocks({ clocks, pausedAt, suspended }: Timed): readonly Clock[] {
  return pausedAt === undefined && !suspended ? clocks : [];
}

export function lateSeats(match: Timed, now: number): Seat[] {
  return runningClocks(match)
    .filter(({ deadline }) => deadline <= now)
    .map(({ seat }) => seat);
}

/** The earliest deadline still running. */
export function deadlineOf(match: Timed): number | undefined {
  const deadlines = runningClocks(match).map(({ deadline }) => deadline);
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

/** When the match is closed for want of moves: never before a deadline that a resume has promised. */
export function closingTime(match: Timed): number {
  const idleSince = Math.max(match.movedAt, match.restoredAt ?? 0);
  return Math.max(idleSince + (match.timeAway ?? 0) + IDLE_LIMIT, deadlineOf(match) ?? 0);
}
