import { accept, refuse } from '../../../result.js';
import { StoreError, UnreadableRecord } from '../../../store/errors.js';
import type { Id } from '../../../store/record.js';
import type { Transaction } from '../../../store/transaction.js';
import { dropLobbyOf } from '../../lobby/challenges.js';
import { LOBBIES, membersOf } from '../../lobby/record.js';
import type { Manager, Saved } from '../../manager.js';
import { resign } from '../../match/endings.js';
import { isPrivate, MATCHES, type Match } from '../../match/record.js';
import { remainingSeats } from '../../match/seats.js';
import { rulesCanRead } from '../../match/view.js';
import { idsOf } from '../players.js';
import { anonymise, without } from './anonymise.js';
import { askForRename } from './threads.js';

/** Ends a challenge, whichever side the member is on, or takes them from a table. */
export async function eraseFromLobby(manager: Manager, id: Id, userId: string): Promise<Saved | undefined> {
  const lobby = await manager.store.get(LOBBIES, id);
  const member = lobby && membersOf(lobby).find((player) => player.id === userId);
  if (!lobby || !member) return undefined;
  const ended = await manager.act(lobby.place, async (context) => {
    const dropped = await dropLobbyOf(lobby.id, userId)(context);
    for (const event of context.events) anonymise(event, userId);
    await askForRename(context.transaction, lobby.place, member, context.now);
    return dropped;
  });
  return ended.ok ? ended.value : undefined;
}

/** Gives what there is to announce, if the member was still playing. */
export async function eraseFromMatch(manager: Manager, id: Id, userId: string): Promise<Saved | undefined> {
  const found = await manager.store.get(MATCHES, id);
  if (!found) return undefined;
  if (mustResign(found, userId)) return resignFrom(manager, found, userId);
  await manager.transactIn(found.place, async (transaction) => {
    const match = await transaction.get(MATCHES, id);
    if (match) await removeName(transaction, match, userId, manager.now());
  });
  return undefined;
}

/** A private match simply goes, with its place. */
function mustResign(match: Match, userId: string): boolean {
  if (match.ending || isPrivate(match)) return false;
  return remainingSeats(match).some((seat) => match.players[seat]?.id === userId);
}

/** The loss is rated under the member's own rating, and the same commit takes their name off its announcement. */
async function resignFrom(manager: Manager, found: Match, userId: string): Promise<Saved | undefined> {
  if (!rulesCanRead(manager.games, found)) return undefined;
  const resigned = await manager.act(found.place, async (context) => {
    const { match, events, transaction, now } = context;
    if (match?.id !== found.id) return refuse({ why: 'no-game' });
    const left = await resign(userId)(context).catch((error: unknown) => {
      if (error instanceof StoreError) throw error;
      // Rules that throw must not stop the erasure of everything else.
      throw new UnreadableRecord(`of match ${found.id}`, 'damaged');
    });
    if (!left.ok) return left;
    for (const event of events) anonymise(event, userId);
    return accept(await removeName(transaction, match, userId, now));
  });
  return resigned.ok ? resigned.value : undefined;
}

/** A match is kept only for the other people in it. */
async function removeName(transaction: Transaction, match: Match, userId: string, now: number): Promise<void> {
  const { id, place, players, threadId } = match;
  const member = players.find((player) => player.id === userId);
  if (!member) return;
  if (threadId) await askForRename(transaction, { ...place, channelId: threadId }, member, now, match);
  if (threadId !== place.channelId) await askForRename(transaction, place, member, now);
  match.players = players.map((player) => without(userId, player));
  if (idsOf(match.players).length > 0) transaction.put(MATCHES, [place.guildId, id], match);
  else transaction.delete(MATCHES, [place.guildId, id]);
}
