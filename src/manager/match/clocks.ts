import type { Seat } from '../../sdk/contract.js';
import { DAY, IDLE_LIMIT, THINKING_LEASE, TURN_TIME } from '../time.js';
import type { Clock, Match } from './record.js';

function newClock(seat: Seat, now: number, time: number): Clock {
  return { seat, remindAt: now + Math.round((time * 2) / 3), deadline: now + time, told: false };
}

/** Gives a clock to each person waited on. Those already running go on, except that of a seat that has just `finished`. */
export function windClocks(match: Match, waiting: readonly Seat[], now: number, finished?: Seat): void {
  const people = waiting.filter((seat) => match.players[seat]?.level === undefined);
  match.thinkAt = people.length < waiting.length ? now + THINKING_LEASE : undefined;
  if (match.day !== undefined) return;
  const running = match.clocks.filter(({ seat }) => seat !== finished);
  match.clocks = people.map(
    (seat) => running.find((clock) => clock.seat === seat) ?? newClock(seat, now, TURN_TIME[match.pace]),
  );
}

/** After play was impossible since `stoppedAt`: the time that was left then, and at least a day. */
export function restartClocks(match: Match, stoppedAt: number, now: number): void {
  match.clocks = match.clocks.map(({ seat, deadline, remindAt }) => {
    const clock = newClock(seat, now, Math.max(deadline - stoppedAt, DAY));
    return remindAt === undefined ? { ...clock, remindAt } : clock;
  });
}

export function runningClocks({ clocks, pausedAt, ending }: Match): readonly Clock[] {
  return pausedAt === undefined && !ending ? clocks : [];
}

export function lateSeats(match: Match, now: number): Seat[] {
  return runningClocks(match)
    .filter(({ deadline }) => deadline <= now)
    .map(({ seat }) => seat);
}

/** The earliest deadline still running. */
export function deadlineOf(match: Match): number | undefined {
  const deadlines = runningClocks(match).map(({ deadline }) => deadline);
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

/** When the match is closed for want of moves: never before a deadline that a resume has promised. */
export function closingTime(match: Match): number {
  return Math.max(match.movedAt + IDLE_LIMIT, deadlineOf(match) ?? 0);
}
