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
});
export type Clock = z.infer<typeof clock>;

/** The part of a match that keeps time. */
interface Timed {
  clocks: Clock[];
  readonly movedAt: number;
  readonly pausedAt?: number | undefined;
  readonly suspended?: object | undefined;
  readonly restoredAt?: number | undefined;
}

export function newClock(seat: Seat, now: number, time: number): Clock {
  return { seat, remindAt: now + Math.round((time * 2) / 3), deadline: now + time, told: false };
}

/** After play was impossible since `stoppedAt`: the time that was left then, and at least a day. */
export function restartClocks(match: Timed, stoppedAt: number, now: number): void {
  match.clocks = match.clocks.map(({ seat, deadline, remindAt }) => {
    const restarted = newClock(seat, now, Math.max(deadline - stoppedAt, DAY));
    return remindAt === undefined ? { ...restarted, remindAt } : restarted;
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
  return Math.max(idleSince + IDLE_LIMIT, deadlineOf(match) ?? 0);
}
