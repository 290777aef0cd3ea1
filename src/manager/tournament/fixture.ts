import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import type { Place } from '../channel/record.js';
import { place } from '../channel/record.js';
import { lease } from '../scheduler/lease.js';

/**
 * A tournament's match that has yet to be started, played or counted. A match that ends writes only to its own, so
 * that a result costs the same at any size, and results that come at once do not clash.
 */
const fixture = lease.extend({
  /** That of its match. */
  id: z.string(),
  tournamentId: z.string(),
  /** The tournament's. */
  place,
  /** The thread to play in, if it is free. */
  threadId: z.string().optional(),
  /** Discord has refused a thread, and is not asked again before then. */
  noThreadUntil: z.number().optional(),
  hasStarted: z.boolean().optional(),
  /** Its match is under way, and needs nothing. */
  isIdle: z.boolean().optional(),
  /** It counts the calls for attention, so that none is lost to a step that runs beside it. */
  calls: z.number(),
});
export type Fixture = z.infer<typeof fixture>;

/** By server and match. */
export const FIXTURES: Collection<Fixture> = {
  name: 'fixture',
  format: 1,
  schema: fixture,
  byServer: true,
  wakeAt: ({ dueAt, isIdle }) => (isIdle ? undefined : dueAt),
};

/** Makes a fixture due now. Call it in the commit that gives it something to do. */
export async function callFixture(
  { transaction, place, now }: { readonly transaction: Transaction; readonly place: Place; readonly now: number },
  matchId: string,
): Promise<void> {
  const id = [place.guildId, matchId];
  const found = await ifReadable(transaction.get(FIXTURES, id), undefined);
  if (found) transaction.put(FIXTURES, id, { ...found, dueAt: now, isIdle: false, calls: found.calls + 1 });
}
