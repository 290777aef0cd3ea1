import type { Transaction } from '../../store/transaction.js';
import { CHANNELS, idOfPlace, type Place, PROMPT_KINDS, type Prompt } from '../channel/record.js';
import { loadChannel } from '../channel/state.js';
import { lateSeats } from '../match/clocks.js';
import type { Match } from '../match/record.js';
import { offerMadeBy } from './events.js';
import type { Receipt } from './outbox.js';

/** The messages just sent whose buttons will stop working before their match ends. */
export function promptsAmong(receipts: readonly Receipt[]): Prompt[] {
  return receipts.flatMap((receipt) => {
    const { event } = receipt.entry;
    const kind = PROMPT_KINDS.find((each) => each === event.kind);
    if (!kind || event.about !== 'match' || !receipt.done || !receipt.messageId) return [];
    return [{ kind, messageId: receipt.messageId, matchId: event.match.id, revision: event.match.revision }];
  });
}

/** Notes new prompts and forgets the dead ones, whose messages it gives. */
export async function reviewPrompts(
  transaction: Transaction,
  place: Place,
  added: readonly Prompt[],
  now: number,
): Promise<string[]> {
  const { channel, match, stored } = await loadChannel(transaction, place);
  const all = [...(channel.prompts ?? []), ...added];
  const live = all.filter((prompt) => match?.id === prompt.matchId && isLive(prompt, match, now));
  const dead = all.filter((prompt) => !live.includes(prompt));
  if (stored.channel && added.length + dead.length > 0)
    transaction.put(CHANNELS, idOfPlace(place), { ...channel, prompts: live.length > 0 ? live : undefined });
  return dead.map(({ messageId }) => messageId);
}

function isLive({ kind, revision }: Prompt, match: Match, now: number): boolean {
  if (kind === 'paused') return match.pausedAt !== undefined;
  if (kind === 'overdue') return lateSeats(match, now).length > 0;
  const offer = offerMadeBy(kind);
  return revision === match.revision && offer !== undefined && match.votes[offer].length > 0;
}
