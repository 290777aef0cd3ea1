import type { Place } from '../channel/record.js';
import type { Manager } from '../manager.js';
import { commitmentsOf } from './limits.js';
import type { Lobby } from './record.js';

/** A lobby in this channel that the user made or, failing that, is invited to. */
export async function findOwnLobby(manager: Manager, place: Place, userId: string): Promise<Lobby | undefined> {
  const { lobbies } = await commitmentsOf(manager, place.guildId, userId);
  const here = lobbies.filter((lobby) => lobby.place.channelId === place.channelId);
  return here.find(({ challenger }) => challenger.id === userId) ?? here[0];
}
