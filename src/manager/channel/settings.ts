import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { DAY, PACES } from '../time.js';

/** A server's data outlives the bot's removal by this long, in case that was a mistake. */
export const KEPT_AFTER_REMOVAL = 30 * DAY;

/** When a match gets a thread of its own: when its channel is taken, or always. */
export const THREAD_RULES = ['busy', 'always'] as const;

const server = z.object({
  /** A language, or `auto` to follow the server's own setting in Discord. */
  language: z.string(),
  pace: z.enum(PACES),
  tidy: z.boolean(),
  threads: z.enum(THREAD_RULES).optional(),
  keepBoards: z.boolean().optional(),
  /** The channel that is told every result. */
  results: z.string().optional(),
  /** Set while the bot user is not there: when it left, or when the server last used the commands without it. */
  removedAt: z.number().optional(),
});
export type ServerSettings = z.infer<typeof server>;
export const DEFAULT_SERVER: ServerSettings = { language: 'auto', pace: '3d', tidy: false };

/** By server. Each server that has any data has one. */
export const SERVERS: Collection<ServerSettings> = {
  name: 'server',
  format: 1,
  schema: server,
  wakeAt: ({ removedAt }) => (removedAt === undefined ? undefined : removedAt + KEPT_AFTER_REMOVAL),
};

export async function serverSettings(store: Pick<Store, 'get'>, guildId: string): Promise<ServerSettings> {
  return (await ifReadable(store.get(SERVERS, [guildId]), undefined)) ?? DEFAULT_SERVER;
}

export function changeServer(store: Store, guildId: string, change: Partial<ServerSettings>): Promise<ServerSettings> {
  return store.update(SERVERS, [guildId], (old = DEFAULT_SERVER) => ({ ...old, ...change }));
}

/** Call it before storing anything of a server: its own record is what starts the deletion when the bot is removed. */
export async function recordServer(store: Store, guildId: string): Promise<void> {
  await ifReadable(changeServer(store, guildId, {}), undefined);
}
