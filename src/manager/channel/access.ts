import { accept, refuse } from '../../result.js';
import type { Id } from '../../store/record.js';
import type { Transaction } from '../../store/transaction.js';
import { occupation } from '../lobby/challenges.js';
import { restartClocks } from '../match/clocks.js';
import { type Reach, TABLES, type Table } from '../match/record.js';
import { type Hand, handOf, tellMatch } from '../match/view.js';
import { type Step, seated } from '../step.js';

export function canPost(reach: Reach): reach is 'full' | 'text' {
  return reach === 'full' || reach === 'text';
}

export function isUnplayable(reach: Reach): boolean {
  return reach === 'locked' || reach === 'gone';
}

/** Nobody is late for the time that a channel was unplayable. */
function forgiveLostTime({ reach, match }: Table, now: number): void {
  if (match && match.pausedAt === undefined && isUnplayable(reach)) restartClocks(match, now, now);
}

export function changeReach(table: Table, reach: Reach, now: number): void {
  if (!isUnplayable(reach)) forgiveLostTime(table, now);
  table.reach = reach;
}

/** A deleted channel's record is kept only while something in it is unfinished. */
export function saveTable(transaction: Transaction, id: Id, table: Table): void {
  const { reach, match, challenge, outbox } = table;
  if (reach === 'gone' && !match && !challenge && outbox.length === 0) transaction.delete(TABLES, id);
  else transaction.put(TABLES, id, table);
}

/** With `from`, only if that is what the table has now. */
export function setReach(reach: Reach, from?: Reach): Step<undefined> {
  return async ({ table, now }) => {
    if (from === undefined || table.reach === from) changeReach(table, reach, now);
    return accept(undefined);
  };
}

/** Brings a game here from a channel where the bot can no longer post. */
export function relocate(userId: string, fromChannelId: string): Step<Hand> {
  return async (sitting) => {
    const busy = occupation(sitting);
    if (busy) return refuse(busy);
    const from = [sitting.place.guildId, fromChannelId];
    const old = await sitting.transaction.get(TABLES, from);
    const player = old && !canPost(old.reach) ? seated(old, userId) : undefined;
    if (!old || !player?.ok) return refuse({ why: 'not-stranded' });
    const { match, seat } = player.value;
    forgiveLostTime(old, sitting.now);
    match.messageId = undefined;
    saveTable(sitting.transaction, from, { ...old, match: undefined, outbox: [] });
    sitting.table.match = match;
    tellMatch(sitting, match, 'relocated', seat);
    return accept(handOf(sitting.game(match.game), match, seat));
  };
}
