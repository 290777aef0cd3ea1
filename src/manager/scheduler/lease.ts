import { z } from 'zod';
import { HOUR } from '../time.js';

/** How long a process has for work that it took on, before that work counts as lost in a crash. */
export const LEASE_MS = 30_000;

/** Stored with any work that must get done: an announcement, the computer's move, a match between programs. */
export const lease = z.object({
  /** From this time, any process may take the work. */
  dueAt: z.number(),
  failures: z.number(),
});
export type Lease = z.infer<typeof lease>;

export function newLease(now: number): Lease {
  return { dueAt: now + LEASE_MS, failures: 0 };
}

/** Takes the work over if its lease ends by `lostBy`, and says whether it did. */
export function takeLease(held: Lease, lostBy: number, now: number): boolean {
  if (held.dueAt > lostBy) return false;
  held.dueAt = now + LEASE_MS;
  return true;
}

/** From the second failure on, each doubles the wait, up to an hour. A crash is no failure, so it lengthens nothing. */
export function retryLater(held: Lease, now: number): void {
  held.dueAt = now + Math.min(LEASE_MS * 2 ** Math.max(0, held.failures - 1), HOUR);
  held.failures++;
}
