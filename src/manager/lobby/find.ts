import { ifReadable } from '../../store/transaction.js';
import type { Place } from '../channel/record.js';
import { serverSettings } from '../channel/settings.js';
import type { Manager } from '../manager.js';
import type { Proposal } from './challenges.js';
import { commitmentsOf, hasTerms } from './limits.js';
import { LOBBIES, type Lobby } from './record.js';

/** The lobby that holds the channel, then those that wait beside, oldest first. */
export async function findLobbies(manager: Manager, place: Place): Promise<Lobby[]> {
  const { lobby, channel } = await manager.read(place);
  const others = await Promise.all(
    (channel.otherLobbyIds ?? []).map((id) => ifReadable(manager.store.get(LOBBIES, [place.guildId, id]), undefined)),
  );
  return [lobby, ...others].filter((each) => each !== undefined);
}

/** A server's open challenges and tables, oldest first. */
export async function findOpenLobbies({ store, games, now }: Manager, guildId: string): Promise<Lobby[]> {
  const found: Lobby[] = [];
  for await (const { data } of store.list(LOBBIES, [guildId]))
    if (!data.opponent && !data.starting && data.expiresAt > now() && games.has(data.game)) found.push(data);
  return found.sort((one, other) => (one.madeAt ?? 0) - (other.madeAt ?? 0));
}

/** Other members' open challenges on the same terms: those of this channel first, and then the oldest. */
export async function findCounterparts(manager: Manager, place: Place, proposal: Proposal): Promise<Lobby[]> {
  const pace = proposal.pace ?? (await serverSettings(manager.store, place.guildId)).pace;
  const isHere = (lobby: Lobby): number => Number(lobby.place.channelId === place.channelId);
  return (await findOpenLobbies(manager, place.guildId))
    .filter((lobby) => !lobby.table && !lobby.imported && lobby.challenger.id !== proposal.challenger.id)
    .filter((lobby) => hasTerms(lobby, undefined, { ...proposal, pace }))
    .sort((one, other) => isHere(other) - isHere(one));
}

/** A lobby in this channel that the user made or, failing that, is invited to. */
export async function findOwnLobby(manager: Manager, place: Place, userId: string): Promise<Lobby | undefined> {
  const { lobbies } = await commitmentsOf(manager, place.guildId, userId);
  const here = lobbies.filter((lobby) => lobby.place.channelId === place.channelId);
  return here.find(({ challenger }) => challenger.id === userId) ?? here[0];
}
