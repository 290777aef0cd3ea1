import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { DAY, dayOf, HOUR } from '../time.js';

export const DAYS_AWAY = 30;
const YEAR = 365 * DAY;

const absence = z.object({
  userId: z.string(),
  /** The end of the latest absence. */
  until: z.number(),
  /** The milliseconds booked in the past year, oldest first. One entry a day at most, however often a member asks. */
  booked: z.array(z.object({ at: z.number(), time: z.number() })),
});
export type Absence = z.infer<typeof absence>;

/** By user, for all servers. It is forgotten once it no longer counts against the allowance. */
export const ABSENCES: Collection<Absence> = {
  name: 'absence',
  format: 1,
  schema: absence,
  expires: true,
  wakeAt: ({ until, booked }) => Math.max(until, ...booked.map(({ at }) => at + YEAR)),
  people: ({ userId }) => [userId],
};

export function noAbsence(userId: string): Absence {
  return { userId, until: 0, booked: [] };
}

export async function absenceOf(store: Pick<Store, 'get'>, userId: string): Promise<Absence> {
  return (await ifReadable(store.get(ABSENCES, [userId]), undefined)) ?? noAbsence(userId);
}

function stillCounted({ booked }: Absence, now: number): Absence['booked'] {
  return booked.filter(({ at, time }) => time > 0 && at + YEAR > now);
}

function timeLeft(absence: Absence, now: number): number {
  return stillCounted(absence, now).reduce((left, { time }) => left - time, DAYS_AWAY * DAY);
}

/** To the nearest hour, so that a slip that is undone at once does not seem to cost a day. */
export function hoursLeft(absence: Absence, now: number): number {
  return Math.round(timeLeft(absence, now) / HOUR);
}

/** When the allowance next grows. */
export function renewalTime(absence: Absence, now: number): number {
  return (stillCounted(absence, now)[0]?.at ?? now) + YEAR;
}

/** Ends the absence now, and returns its unused time. */
export function cutShort(absence: Absence, now: number): Absence {
  const unused = Math.max(absence.until - now, 0);
  const booked = absence.booked.map(({ at, time }, index, { length }) => ({
    at,
    time: index === length - 1 ? Math.max(time - unused, 0) : time,
  }));
  return { ...absence, until: Math.min(absence.until, now), booked };
}

/** For a member who is not away. The last day may be a part of one. Undefined if the allowance is too small. */
export function book(absence: Absence, days: number, now: number): Absence | undefined {
  if (days > Math.ceil(hoursLeft(absence, now) / 24)) return undefined;
  const time = Math.min(days * DAY, timeLeft(absence, now));
  const booked = stillCounted(absence, now);
  const today = booked.find(({ at }) => dayOf(at) === dayOf(now));
  const earlier = booked.filter((each) => each !== today);
  return { ...absence, until: now + time, booked: [...earlier, { at: now, time: time + (today?.time ?? 0) }] };
}
