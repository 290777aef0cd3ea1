import { ifReadable } from '../../store/transaction.js';
import type { Place } from '../channel/record.js';
import type { Manager } from '../manager.js';
import { commitmentsOf } from './limits.js';
import { LOBBIES, type Lobby } from './record.js';

/** The lobby that holds the channel, then those that wait beside, oldest first. */
export async function findLobbies(manager: Manager, place: Place): Promise<Lobby[]> {
  const { lobby, channel } = await manager.read(place);
  const others = await Promise.all(
    (channel.otherLobbyIds ?? []).map((id) => ifReadable(manager.store.get(LOBBIES, [place.guildId, id]), undefined)),
  );
  return [lobby, ...others].filter((each) => each !== undefined);
}

/** A lobby in this channel that the user made or, failing that, is invited to. */
export async function findOwnLobby(manager: Manager, place: Place, userId: string): Promise<Lobby | undefined> {
  const { lobbies } = await commitmentsOf(manager, place.guildId, userId);
  const here = lobbies.filter((lobby) => lobby.place.channelId === place.channelId);
  return here.find(({ challenger }) => challenger.id === userId) ?? here[0];
}
