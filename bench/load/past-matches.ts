import { MATCHES, type Match } from '../../src/manager/match/record.js';
import { newId } from '../../src/manager/step.js';
import type { Store } from '../../src/store/store.js';

const A_COMMIT = 100;

/** Stores copies of a finished match that ended an hour apart before it. Gives their ids, newest first. */
export async function copyPast(
  store: Store,
  model: Match,
  count: number,
  change: (index: number) => Partial<Match> = () => ({}),
): Promise<string[]> {
  const { ending, place } = model;
  if (!ending) throw new Error('The match to copy has not ended');
  const ids = Array.from({ length: count }, newId);
  for (let from = 0; from < count; from += A_COMMIT) {
    await store.transact(async (transaction) => {
      for (const [offset, id] of ids.slice(from, from + A_COMMIT).entries()) {
        const at = ending.at - (from + offset + 1) * 3_600_000;
        const copy = { ...model, ending: { ...ending, at }, ...change(from + offset), id };
        transaction.put(MATCHES, [place.guildId, id], copy);
      }
    });
  }
  return ids;
}
