import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { Collection } from '../../../store/record.js';
import { ifReadable, type Transaction } from '../../../store/transaction.js';
import { idOfPlace, type Place } from '../../channel/record.js';
import { terms } from '../../match/record.js';
import { lease } from '../../scheduler/lease.js';
import { newId } from '../../step.js';
import { NOBODY, type Player } from '../players.js';

const rename = lease.extend({
  /** It changes with what is asked, so that a rename under way does not count for a later erasure. */
  id: z.string(),
  /** Hashes of the names to take out of the title. */
  names: z.array(z.string()),
  /** The match that the thread was opened for, where that is known. */
  match: terms.pick({ id: true, game: true, language: true }).optional(),
});
export type Rename = z.infer<typeof rename>;

/** The channels that may be threads of ours with an erased member in their title, by server and channel. */
export const RENAMES: Collection<Rename> = {
  name: 'rename',
  format: 1,
  schema: rename,
  byServer: true,
  wakeAt: ({ dueAt }) => dueAt,
};

/** A title has its names on one line, without their control characters. */
function hashName(channelId: string, name: string): string {
  const letters = name.replace(/[\s\p{Cc}\p{Cf}]/gu, '');
  return createHmac('sha256', channelId).update(letters).digest('hex');
}

/** Call it in the commit that takes the member's name out of something played in `place`. */
export async function askForRename(
  transaction: Transaction,
  place: Place,
  { name, username, alias = name }: Player,
  now: number,
  match?: Rename['match'],
): Promise<void> {
  // A private place, or one that was not kept, is no channel of Discord's.
  if (!/^\d+$/.test(place.channelId)) return;
  const old = await ifReadable(transaction.get(RENAMES, idOfPlace(place)), null);
  if (old === null) return;
  const hashes = [name, username, alias].map((each) => hashName(place.channelId, each));
  const names = [...new Set([...(old?.names ?? []), ...hashes])];
  transaction.put(RENAMES, idOfPlace(place), {
    id: newId(),
    names,
    match: match ?? old?.match,
    dueAt: now,
    failures: 0,
  });
}

/** Replaces each run of words that is one of the names. A bracket or a comma counts as a word. */
export function titleWithout({ names }: Rename, channelId: string, title: string): string {
  const parts = title.split(/([ (),])/).filter(Boolean);
  for (let start = 0; start < parts.length; start++) {
    if (parts[start] === ' ') continue;
    const isName = (last: number): boolean =>
      last >= start &&
      parts[last] !== ' ' &&
      names.includes(hashName(channelId, parts.slice(start, last + 1).join('')));
    const last = [...parts.keys()].findLast(isName);
    if (last !== undefined) parts.splice(start, last + 1 - start, NOBODY.name);
  }
  return parts.join('');
}
