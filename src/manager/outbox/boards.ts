import { accept } from '../../result.js';
import type { Transaction } from '../../store/transaction.js';
import type { Place, ShownBoard } from '../channel/record.js';
import { CHANNELS, idOfPlace } from '../channel/record.js';
import type { Step } from '../step.js';
import type { MatchEvent } from './events.js';

/** A message whose picture is out of date. */
export type OldBoard = { readonly messageId: string } & (
  | { readonly why: 'copy' }
  /** It reached the channel after a later board. */
  | { readonly why: 'overtaken'; readonly event: MatchEvent }
  /** By the board of `event`. The first release did not keep what it `showed`. */
  | { readonly why: 'replaced'; readonly event: MatchEvent; readonly showed: ShownBoard | undefined }
);

/** Notes the message that shows an event's board, and gives those that it outdates. */
export async function noteBoard(
  transaction: Transaction,
  place: Place,
  event: MatchEvent,
  messageId: string,
): Promise<OldBoard[]> {
  const channel = await transaction.get(CHANNELS, idOfPlace(place));
  if (!channel) return [];
  const { kind, by, seats, move, match } = event;
  const isRunning = channel.matchId === match.id;
  if (isRunning && (channel.boardRevision ?? 0) > match.revision) return [{ why: 'overtaken', messageId, event }];
  const showed = channel.shown?.matchId === match.id ? channel.shown : undefined;
  if (!isRunning && !showed && !match.ending) return [];

  const old: OldBoard[] = channel.copyId ? [{ why: 'copy', messageId: channel.copyId }] : [];
  const previousId = showed?.messageId ?? event.boardId;
  if (previousId) old.push({ why: 'replaced', messageId: previousId, event, showed });
  if (isRunning) Object.assign(channel, { boardId: messageId, boardRevision: match.revision });
  // A match's last board stays for good.
  if (!match.ending) channel.shown = { messageId, matchId: match.id, kind, by, seats, move, view: match.view };
  else if (showed) channel.shown = undefined;
  transaction.put(CHANNELS, idOfPlace(place), { ...channel, copyId: undefined });
  return old.filter((board) => board.messageId !== messageId);
}

/** The same for a copy, which outdates only the copy before it. */
export function noteBoardCopy(messageId: string): Step<OldBoard[]> {
  return async ({ channel }) => {
    const { copyId } = channel;
    channel.copyId = messageId;
    return accept(copyId ? [{ why: 'copy', messageId: copyId }] : []);
  };
}
