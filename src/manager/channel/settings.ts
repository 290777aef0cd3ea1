import { z } from 'zod';
import { LANGUAGES } from '../../i18n/catalogue.js';
import type { Collection } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { DAY, PACES } from '../time.js';

/** A server's data outlives the bot's removal by this long, in case that was a mistake. */
export const KEPT_AFTER_REMOVAL = 30 * DAY;

const server = z.object({
  /** `auto` follows the server's own setting in Discord. */
  language: z.enum(['auto', ...LANGUAGES]),
  pace: z.enum(PACES),
  tidy: z.boolean(),
  removedAt: z.number().optional(),
});
export type ServerSettings = z.infer<typeof server>;
export const DEFAULT_SERVER: ServerSettings = { language: 'auto', pace: '3d', tidy: false };

/** By server. Each server that has any data has one. */
export const SERVERS: Collection<ServerSettings> = {
  name: 'server',
  schema: server,
  wakeAt: ({ removedAt }) => (removedAt === undefined ? undefined : removedAt + KEPT_AFTER_REMOVAL),
};

const preferences = z.object({
  userId: z.string(),
  pings: z.boolean(),
  /** `refused` is off because Discord would not deliver one. */
  dmReminders: z.enum(['on', 'off', 'refused']),
  /** For DMs, which no interaction comes with. */
  language: z.enum(LANGUAGES),
});
export type Preferences = z.infer<typeof preferences>;

/** By user, for all servers. */
export const PREFERENCES: Collection<Preferences> = {
  name: 'user',
  schema: preferences,
  people: ({ userId }) => [userId],
};

function defaultPreferences(userId: string): Preferences {
  return { userId, pings: true, dmReminders: 'off', language: 'en' };
}

export async function serverSettings(store: Store, guildId: string): Promise<ServerSettings> {
  return (await ifReadable(store.get(SERVERS, [guildId]), undefined)) ?? DEFAULT_SERVER;
}

export async function preferencesOf(store: Store, userId: string): Promise<Preferences> {
  return (await ifReadable(store.get(PREFERENCES, [userId]), undefined)) ?? defaultPreferences(userId);
}

export function changeServer(store: Store, guildId: string, change: Partial<ServerSettings>): Promise<ServerSettings> {
  return store.update(SERVERS, [guildId], (old = DEFAULT_SERVER) => ({ ...old, ...change }));
}

/** Call it before storing anything of a server: its own record is what starts the deletion when the bot is removed. */
export async function recordServer(store: Store, guildId: string): Promise<void> {
  await ifReadable(changeServer(store, guildId, {}), undefined);
}

export function changePreferences(store: Store, userId: string, change: Partial<Preferences>): Promise<Preferences> {
  return store.update(PREFERENCES, [userId], (old = defaultPreferences(userId)) => ({ ...old, ...change }));
}
