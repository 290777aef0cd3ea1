import { z } from 'zod';
import type { Collection } from '../../../store/record.js';
import type { Store } from '../../../store/store.js';
import type { Manager } from '../../manager.js';
import { lease, newLease } from '../../scheduler/lease.js';
import { newId } from '../../step.js';

const erasure = lease.extend({
  id: z.string(),
  /** Absent once the records are gone, and only the store's files are left to purge. */
  userId: z.string().optional(),
});
export type Erasure = z.infer<typeof erasure>;

/** The erasures that are not finished, by user or, once they name nobody, by their own id. */
export const ERASURES: Collection<Erasure> = {
  name: 'erasure',
  format: 1,
  schema: erasure,
  wakeAt: ({ dueAt }) => dueAt,
};

/** Until its lease ends, the work is the caller's to do. */
export function requestErasure({ store, now }: Manager, userId: string): Promise<Erasure> {
  return store.update(ERASURES, [userId], (old) => ({ id: old?.id ?? newId(), userId, ...newLease(now()) }));
}

export async function* beingErased(store: Store): AsyncGenerator<string> {
  for await (const { data } of store.list(ERASURES, [])) if (data.userId) yield data.userId;
}
