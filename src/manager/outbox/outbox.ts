import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { idOfPlace, type Place } from '../channel/record.js';
import { LOBBIES } from '../lobby/record.js';
import { lease, retryLater, takeLease } from '../scheduler/lease.js';
import { newId } from '../step.js';
import { noteTournamentMessage } from '../tournament/find.js';
import type { OldBoard } from './boards.js';
import { noteBoard } from './boards.js';
import { type Event, event, showsBoard } from './events.js';

const entry = lease.extend({
  id: z.string(),
  event,
  /** When it happened, which the first release did not record. */
  at: z.number().optional(),
});
export type OutboxEntry = z.infer<typeof entry>;

/** The events that Discord has not yet taken, oldest first, by server and channel. An empty one has no record. */
export const OUTBOXES: Collection<OutboxEntry[]> = {
  name: 'outbox',
  format: 1,
  schema: z.array(entry).min(1),
  byServer: true,
  wakeAt: (entries) => Math.min(...entries.map(({ dueAt }) => dueAt)),
};

async function load(transaction: Transaction, place: Place): Promise<OutboxEntry[]> {
  return (await transaction.get(OUTBOXES, idOfPlace(place))) ?? [];
}

function save(transaction: Transaction, place: Place, entries: OutboxEntry[]): void {
  if (entries.length > 0) transaction.put(OUTBOXES, idOfPlace(place), entries);
  else transaction.delete(OUTBOXES, idOfPlace(place));
}

/** Call it in the commit that makes the events true. Until `dueAt` they are the caller's to announce. */
export async function addToOutbox(
  transaction: Transaction,
  place: Place,
  events: readonly Event[],
  { at, dueAt }: { readonly at: number; readonly dueAt: number },
): Promise<OutboxEntry[]> {
  const added = events.map((event) => ({ id: newId(), at, dueAt, failures: 0, event }));
  if (added.length > 0) save(transaction, place, [...(await load(transaction, place)), ...added]);
  return added;
}

/** Takes over the entries whose lease ends by `lostBy`. */
export async function takeDue(
  transaction: Transaction,
  place: Place,
  lostBy: number,
  now: number,
): Promise<OutboxEntry[]> {
  const entries = await load(transaction, place);
  const taken = entries.filter((each) => takeLease(each, lostBy, now));
  save(transaction, place, entries);
  return taken;
}

/** What became of an entry: it is `done` once shown, or when it never can be. */
export type Receipt = { readonly entry: OutboxEntry } & (
  | { readonly done: true; readonly messageId?: string | undefined }
  /** `waitMs` is how long Discord asked for; without it, the try failed. */
  | { readonly done: false; readonly waitMs?: number | undefined }
);

/** Removes what is done, and puts off the rest. Gives the boards that are no longer the channel's latest. */
export async function recordReceipts(
  transaction: Transaction,
  place: Place,
  receipts: readonly Receipt[],
  now: number,
): Promise<OldBoard[]> {
  const oldBoards = await ifReadable(noteMessages(transaction, place, receipts, now), []);
  const entries = await load(transaction, place);
  const kept = entries.filter((each) => {
    const receipt = receipts.find(({ entry }) => entry.id === each.id);
    if (receipt?.done === false) {
      if (receipt.waitMs === undefined) retryLater(each, now);
      else each.dueAt = now + receipt.waitMs;
    }
    return !receipt?.done;
  });
  save(transaction, place, kept);
  return oldBoards;
}

/** For the events that will rewrite them. */
async function noteMessages(
  transaction: Transaction,
  place: Place,
  receipts: readonly Receipt[],
  now: number,
): Promise<OldBoard[]> {
  const oldBoards: OldBoard[] = [];
  for (const receipt of receipts) {
    if (!receipt.done || receipt.messageId === undefined) continue;
    const { event } = receipt.entry;
    if (event.about === 'tournament') await noteTournamentMessage(transaction, place.guildId, event, receipt.messageId);
    else if (event.kind === 'posted') {
      const id = [place.guildId, event.lobby.id];
      const lobby = await transaction.get(LOBBIES, id);
      const shown = { ...(lobby ?? event.lobby), messageId: receipt.messageId };
      if (lobby && !lobby.starting) transaction.put(LOBBIES, id, shown);
      // It ended while its invitation was on the way.
      else
        await addToOutbox(transaction, place, [{ about: 'lobby', kind: 'over', lobby: shown }], {
          at: now,
          dueAt: now,
        });
    } else if (showsBoard(event)) oldBoards.push(...(await noteBoard(transaction, place, event, receipt.messageId)));
  }
  return oldBoards;
}
