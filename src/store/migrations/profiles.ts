import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';
import type { OldSeated } from './retired.js';

const TIME_DIGITS = 15;

/**
 * Leaves a finished match to be added to its players' profiles. That is done afterwards, by `countEarlierMatches`: a
 * rating's curve needs the matches in order, and commits that are made together would clash on a member's totals.
 */
export function markUncounted(store: Store, transaction: Transaction, guildId: string, match: OldSeated): void {
  const marks = store.collectionNamed('uncounted');
  if (!marks || !match.ending) return;
  transaction.put(marks, [guildId, match.ending.at.toFixed(0).padStart(TIME_DIGITS, '0'), match.id], true);
}
