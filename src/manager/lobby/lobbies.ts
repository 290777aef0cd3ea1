import { accept } from '../../result.js';
import { ifReadable } from '../../store/transaction.js';
import type { Match } from '../match/record.js';
import { startMatch } from '../match/start.js';
import { idsOf, type Player } from '../members/players.js';
import type { LobbyEvent } from '../outbox/events.js';
import type { Step, StepContext } from '../step.js';
import { LOBBIES, type Lobby } from './record.js';

// A challenge to one member, made in a free channel, holds it. All other lobbies wait beside, and get a thread if they need one.

const COPIES_KEPT = 5;

export async function lobbyIn(context: StepContext, id: string): Promise<Lobby | undefined> {
  const { lobby, channel, transaction, place } = context;
  if (lobby?.id === id) return lobby;
  return channel.otherLobbyIds?.includes(id) ? transaction.get(LOBBIES, [place.guildId, id]) : undefined;
}

export function saveLobby({ channel, transaction, place, lobby: holder }: StepContext, lobby: Lobby): void {
  if (holder?.id === lobby.id) return;
  transaction.put(LOBBIES, [place.guildId, lobby.id], lobby);
  channel.otherLobbyIds = [...new Set([...(channel.otherLobbyIds ?? []), lobby.id])];
}

export function deleteLobby(context: StepContext, { id }: Pick<Lobby, 'id'>): void {
  const { channel, transaction, place } = context;
  if (context.lobby?.id === id) context.lobby = undefined;
  channel.otherLobbyIds = channel.otherLobbyIds?.filter((other) => other !== id);
  transaction.delete(LOBBIES, [place.guildId, id]);
}

/** Says how the invitation ended, and takes the buttons off every message of it that this word will not replace. */
export function closeInvitation(
  context: StepContext,
  lobby: Lobby,
  details: Omit<LobbyEvent, 'about' | 'lobby'>,
): void {
  const { events, cause } = context;
  const { messageId, copyIds = [] } = lobby;
  events.push({ about: 'lobby', ...details, lobby: { ...lobby } });
  const replaced = cause ? cause.messageId : messageId;
  for (const id of [messageId, ...copyIds])
    if (id && id !== replaced) events.push({ about: 'lobby', kind: 'over', lobby: { ...lobby, messageId: id } });
  lobby.messageId = undefined;
  lobby.copyIds = undefined;
}

export function endLobby(context: StepContext, lobby: Lobby, kind: LobbyEvent['kind']): undefined {
  closeInvitation(context, lobby, { kind });
  // The invitation is only edited, which notifies nobody.
  if (kind === 'expired' && !lobby.opponent)
    context.events.push({ about: 'lobby', kind: 'lapsed', lobby: { ...lobby } });
  deleteLobby(context, lobby);
}

export function playersOf({
  challenger,
  opponent,
  seat,
  table,
}: Pick<Lobby, 'challenger' | 'opponent' | 'seat' | 'table'>): Player[] {
  if (table) return table.seated;
  if (!opponent) return [challenger];
  return seat === 0 ? [challenger, opponent] : [opponent, challenger];
}

/** Starts the lobby's match in `where`: its own channel, or a thread. */
export function startLobby(context: StepContext, lobby: Lobby, where: StepContext = context): Match {
  context.channel.lastGame = lobby.game;
  deleteLobby(context, lobby);
  const boardAt = where.events.length;
  const match = startMatch(where, { ...lobby, players: playersOf(lobby) });
  const userIds = lobby.open ? notCalledByBoard(lobby, match) : [];
  if (userIds.length > 0)
    where.events.splice(boardAt, 0, { about: 'lobby', kind: 'called', lobby: { ...lobby }, userIds });
  if (where !== context) Object.assign(match, { threadId: where.place.channelId, askedIn: context.place.channelId });
  return match;
}

/** Of those who have been waiting. The first board notifies only whoever is to move. */
function notCalledByBoard({ table, challenger }: Lobby, { players, clocks }: Match): string[] {
  const toMove = idsOf(clocks.map(({ seat }) => players[seat]));
  const waiting = idsOf(table ? players : [challenger]);
  return idsOf(players).length > 1 ? waiting.filter((id) => !toMove.includes(id)) : [];
}

/** In a deleted channel, nobody could answer or withdraw them. */
export function deleteAllLobbies(context: StepContext): void {
  for (const id of [context.lobby?.id ?? [], context.channel.otherLobbyIds ?? []].flat()) deleteLobby(context, { id });
}

/** For a message that shows the invitation again. */
export function noteCopy(id: string, messageId: string): Step<undefined> {
  return async (context) => {
    const lobby = await ifReadable(lobbyIn(context, id), undefined);
    if (lobby) {
      lobby.copyIds = [...(lobby.copyIds ?? []), messageId].slice(-COPIES_KEPT);
      saveLobby(context, lobby);
    }
    return accept(undefined);
  };
}
