import type { Store } from '../../store/store.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { LOBBIES, type Lobby } from '../lobby/record.js';
import { MATCHES, type Match } from '../match/record.js';
import { CHANNELS, type ChannelRecord, idOfPlace, type Place } from './record.js';
import { DEFAULT_SERVER, SERVERS, type ServerSettings } from './settings.js';

/** A channel's record, with the records that it points to. */
export interface ChannelState {
  readonly place: Place;
  readonly channel: ChannelRecord;
  readonly settings: ServerSettings;
  /** Whether the channel has a record yet, and its server. */
  readonly stored: { readonly channel: boolean; readonly server: boolean };
  match: Match | undefined;
  lobby: Lobby | undefined;
}

export async function loadChannel(store: Pick<Store, 'get'>, place: Place): Promise<ChannelState> {
  const { guildId, channelId } = place;
  const [channel, settings] = await Promise.all([
    store.get(CHANNELS, idOfPlace(place)),
    ifReadable(store.get(SERVERS, [guildId]), DEFAULT_SERVER),
  ]);
  const match = channel?.matchId ? await store.get(MATCHES, [guildId, channel.matchId]) : undefined;
  return {
    place,
    channel: channel ?? { access: 'full', requests: [] },
    settings: settings ?? DEFAULT_SERVER,
    stored: { channel: channel !== undefined, server: settings !== undefined },
    // Another process may have ended or moved it between the two reads.
    match: match && !match.ending && match.place.channelId === channelId ? match : undefined,
    lobby: channel?.lobbyId ? await store.get(LOBBIES, [guildId, channel.lobbyId]) : undefined,
  };
}

export function saveChannel(transaction: Transaction, { place, channel, stored, match, lobby }: ChannelState): void {
  const { guildId } = place;
  // The server's own record is what lets its removal be noticed, even if that happens while the bot is down.
  if (!stored.server) transaction.put(SERVERS, [guildId], DEFAULT_SERVER);
  if (match) transaction.put(MATCHES, [guildId, match.id], match);
  if (lobby) transaction.put(LOBBIES, [guildId, lobby.id], lobby);
  if (channel.matchId !== match?.id) Object.assign(channel, { boardId: undefined, boardRevision: undefined });
  channel.matchId = match?.id;
  channel.lobbyId = lobby?.id;
  // A deleted channel's record is kept only while something in it is unfinished, or may still need it.
  if (channel.access === 'gone' && !channel.tournamentId && !match && !lobby && !channel.otherLobbyIds?.length)
    transaction.delete(CHANNELS, idOfPlace(place));
  else transaction.put(CHANNELS, idOfPlace(place), channel);
}
