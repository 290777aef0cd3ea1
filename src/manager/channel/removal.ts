import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { KEPT_AFTER_REMOVAL, SERVERS } from './settings.js';

/** Starts the countdown to a server's deletion when the bot has left it, and stops it when the bot is back. */
export async function noteMembership(store: Store, guildId: string, present: boolean, now: number): Promise<void> {
  await store.transact(async (transaction) => {
    const server = await transaction.get(SERVERS, [guildId]);
    if (server)
      transaction.put(SERVERS, [guildId], { ...server, removedAt: present ? undefined : (server.removedAt ?? now) });
  });
}

/** The server's own record goes last, so that a deletion cut short by a crash is taken up again. */
export async function deleteServer(store: Store, guildId: string, now: number, stop: AbortSignal): Promise<void> {
  const { removedAt } = (await store.get(SERVERS, [guildId])) ?? {};
  if (removedAt === undefined || removedAt + KEPT_AFTER_REMOVAL > now) return;
  for (const collection of store.collections.filter(({ byServer }) => byServer)) {
    for await (const { id } of store.list(collection, [guildId])) {
      if (stop.aborted) return;
      await ifReadable(store.delete(collection, id), undefined);
    }
  }
  await store.delete(SERVERS, [guildId]);
}
