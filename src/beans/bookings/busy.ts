import type { Store } from '../../store/store.js';
import { BOOKINGS } from './records.js';

/** The members whose program is being tried. */
export const onTrial = new Set<string>();

/** Whether a match that this member asked for waits or runs, on any server. */
export async function hasBooking(store: Store, userId: string): Promise<boolean> {
  for await (const { id } of store.linkedTo(userId, [BOOKINGS.name])) {
    if (id[1] === userId) return true;
  }
  return false;
}
