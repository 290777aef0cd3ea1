import type { Collection, Id } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { MATCHES } from '../match/record.js';
import { HOUR } from '../time.js';
import { DEFAULT_SERVER, KEPT_AFTER_REMOVAL, SERVERS, type ServerSettings } from './settings.js';

/** Starts the countdown to a server's deletion when the bot has left it, and stops it when the bot is back. */
export async function noteMembership(store: Store, guildId: string, present: boolean, now: number): Promise<void> {
  await store.transact(async (transaction) => {
    const server = await transaction.get(SERVERS, [guildId]);
    if (server)
      transaction.put(SERVERS, [guildId], { ...server, removedAt: present ? undefined : (server.removedAt ?? now) });
  });
}

/** Starts the countdown afresh for a server that uses the commands without the bot user. It writes once an hour at most. */
export async function noteUseWithoutBot(store: Store, guildId: string, now: number): Promise<void> {
  const noted = store.update(SERVERS, [guildId], (server = DEFAULT_SERVER) =>
    server.removedAt !== undefined && server.removedAt > now - HOUR ? server : { ...server, removedAt: now },
  );
  await ifReadable(noted, undefined);
}

/**
 * It stops as soon as the server is used again, or takes the bot back. The server's own record goes last, so that a
 * deletion cut short by a crash is taken up again.
 */
export async function deleteServer(store: Store, guildId: string, now: number, stop: AbortSignal): Promise<void> {
  const isDue = (server: ServerSettings | undefined): server is ServerSettings =>
    server?.removedAt !== undefined && server.removedAt + KEPT_AFTER_REMOVAL <= now;
  const deleteIfDue = (collection: Collection<unknown>, id: Id): Promise<boolean> =>
    store.transact(async (transaction) => {
      // Read first: if a member changes the record after the check below, the commit fails and the check is made again.
      await transaction.get(collection, id);
      const due = isDue(await transaction.get(SERVERS, [guildId]));
      if (due) transaction.delete(collection, id);
      return due;
    });

  // The first release marked a server without the bot user as removed, however much it played afterwards.
  const playedAt = await lastMoveTime(store, guildId, stop);
  if (playedAt + KEPT_AFTER_REMOVAL > now) {
    return store.transact(async (transaction) => {
      const server = await transaction.get(SERVERS, [guildId]);
      if (isDue(server)) transaction.put(SERVERS, [guildId], { ...server, removedAt: playedAt });
    });
  }
  for (const collection of store.collections.filter(({ byServer }) => byServer)) {
    for await (const { id } of store.list(collection, [guildId])) {
      if (stop.aborted || !(await ifReadable(deleteIfDue(collection, id), true))) return;
    }
  }
  await deleteIfDue(SERVERS, [guildId]);
}

async function lastMoveTime(store: Store, guildId: string, stop: AbortSignal): Promise<number> {
  let latest = 0;
  for await (const { data } of store.list(MATCHES, [guildId])) {
    if (stop.aborted) break;
    latest = Math.max(latest, data.movedAt);
  }
  return latest;
}
