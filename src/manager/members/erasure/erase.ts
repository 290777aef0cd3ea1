import { type Id, LINKS, makeKey, parseKey } from '../../../store/record.js';
import { ifReadable } from '../../../store/transaction.js';
import { LOBBIES } from '../../lobby/record.js';
import type { Manager, Saved } from '../../manager.js';
import { MATCHES, playing } from '../../match/record.js';
import { OUTBOXES } from '../../outbox/outbox.js';
import { eraseEntrant } from '../../tournament/entries.js';
import { TOURNAMENTS } from '../../tournament/record.js';
import { anonymise } from './anonymise.js';
import { eraseFromLobby, eraseFromMatch } from './matches.js';
import { ERASURES } from './record.js';

const MAX_TRIES = 3;

export interface Erased {
  /** The keys of the records that still name the member, because they are damaged or from a newer release. */
  readonly unreadable: readonly string[];
  /** False if the store's file was too large to rewrite while others may be playing. */
  readonly purged: boolean;
}

export interface Progress {
  /** Called for each challenge or match that the erasure ends. */
  readonly onSaved?: (saved: Saved) => void;
  readonly stop?: AbortSignal;
}

/** Does what is left of the erasure that is stored under `key`. It can be cut at any point, and simply run again. */
export async function erase(manager: Manager, key: string, progress: Progress = {}): Promise<Erased | undefined> {
  const { store } = manager;
  const erasure = await store.get(ERASURES, [key]);
  if (!erasure) return undefined;
  const { id, userId } = erasure;
  const unreadable = userId ? await eraseRecords(manager, userId, progress) : [];
  // The request holds the member's id too, so one that names nobody takes its place before the files are purged.
  await store.transact(async (transaction) => {
    transaction.delete(ERASURES, [key]);
    transaction.put(ERASURES, [id], { ...erasure, userId: undefined });
  });
  const purged = await store.purge();
  await store.delete(ERASURES, [id]);
  return { unreadable, purged };
}

/** The keys of the records that name the member, of whatever kind, even a retired one. */
export async function recordsNaming({ store }: Manager, userId: string): Promise<string[]> {
  const keys: string[] = [];
  // Running matches come first: until they end, each move in them names the member again.
  for await (const id of store.indexed(playing(userId))) keys.push(makeKey(MATCHES, id));
  const links = makeKey(LINKS, [userId, '']);
  for await (const [link] of store.entries(links)) keys.push(link.slice(links.length));
  // Outboxes have no links, which every move would pay for. Only a channel with something unposted has one.
  for await (const [key, text] of store.entries(makeKey(OUTBOXES, [''])))
    if (text.includes(`"${userId}"`)) keys.push(key);
  return [...new Set(keys)];
}

/** Resigning writes a rating, and opponents play on meanwhile, so it looks again. Gives the keys that would not go. */
async function eraseRecords(manager: Manager, userId: string, { onSaved, stop }: Progress): Promise<string[]> {
  const tries = new Map<string, number>();
  for (;;) {
    const keys = await recordsNaming(manager, userId);
    const worthTrying = keys.filter((key) => (tries.get(key) ?? 0) < MAX_TRIES);
    if (worthTrying.length === 0) return keys;
    for (const key of worthTrying) {
      stop?.throwIfAborted();
      tries.set(key, (tries.get(key) ?? 0) + 1);
      const saved = await ifReadable(eraseFrom(manager, key, userId), undefined);
      if (saved) onSaved?.(saved);
    }
  }
}

async function eraseFrom(manager: Manager, key: string, userId: string): Promise<Saved | undefined> {
  const { store } = manager;
  const { name, id } = parseKey(key);
  const collection = store.collectionNamed(name);
  if (!(await store.has(key))) await store.delete(LINKS, [userId, key]);
  else if (collection === MATCHES) return eraseFromMatch(manager, id, userId);
  else if (collection === LOBBIES) return eraseFromLobby(manager, id, userId);
  else if (collection === TOURNAMENTS) await eraseFromTournament(manager, id, userId);
  else if (collection === OUTBOXES) await eraseFromOutbox(manager, id, userId);
  else if (collection) await store.delete(collection, id);
  return undefined;
}

async function eraseFromTournament(manager: Manager, id: Id, userId: string): Promise<void> {
  const tournament = await manager.store.get(TOURNAMENTS, id);
  if (tournament) await manager.act(tournament.place, eraseEntrant(tournament.id, userId));
}

function eraseFromOutbox(manager: Manager, id: Id, userId: string): Promise<void> {
  const [guildId = '', channelId = ''] = id;
  return manager.transactIn({ guildId, channelId }, async (transaction) => {
    const entries = await transaction.get(OUTBOXES, id);
    for (const { event } of entries ?? []) anonymise(event, userId);
    if (entries) transaction.put(OUTBOXES, id, entries);
  });
}
