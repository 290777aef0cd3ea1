import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';

const preferences = z.object({
  userId: z.string(),
  pings: z.boolean(),
  /** Each move is previewed first. */
  confirm: z.boolean().optional(),
  /** `refused` is off because Discord would not deliver one. */
  dmReminders: z.enum(['on', 'off', 'refused']),
  /** For DMs, which no interaction comes with. */
  language: z.string(),
});
export type Preferences = z.infer<typeof preferences>;

/** By user, for all servers. */
export const PREFERENCES: Collection<Preferences> = {
  name: 'user',
  format: 1,
  schema: preferences,
  people: ({ userId }) => [userId],
};

function defaultPreferences(userId: string): Preferences {
  return { userId, pings: true, dmReminders: 'off', language: 'en' };
}

export async function preferencesOf(store: Pick<Store, 'get'>, userId: string): Promise<Preferences> {
  return (await ifReadable(store.get(PREFERENCES, [userId]), undefined)) ?? defaultPreferences(userId);
}

export async function wantingPings(store: Store, userIds: readonly string[] = []): Promise<string[]> {
  // Someone whose data was deleted has an empty id.
  const all = await Promise.all(userIds.filter(Boolean).map((id) => preferencesOf(store, id)));
  return all.filter(({ pings }) => pings).map(({ userId }) => userId);
}

export function changePreferences(store: Store, userId: string, change: Partial<Preferences>): Promise<Preferences> {
  return store.update(PREFERENCES, [userId], (old = defaultPreferences(userId)) => ({ ...old, ...change }));
}
