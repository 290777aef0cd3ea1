import { ifReadable } from '../../store/transaction.js';
import { CHANNELS, type ChannelAccess, idOfPlace, type Place } from '../channel/record.js';
import { includes, LOBBIES, type Lobby } from '../lobby/record.js';
import type { Manager } from '../manager.js';
import { MATCHES, playing } from '../match/record.js';
import { seatOf } from '../match/seats.js';
import { rulesCanRead, type SeatView, seatView } from '../match/view.js';

export interface Listing {
  readonly place: Place;
  readonly access: ChannelAccess;
  readonly match?: SeatView;
  readonly lobby?: Lobby;
  readonly waitsOnMe: boolean;
  readonly deadline: number | undefined;
}

/** A person's matches and challenges on a server: those that wait on them first, the most urgent at the top. */
export async function listGames({ store, games }: Manager, guildId: string, userId: string): Promise<Listing[]> {
  const listings: Listing[] = [];
  const add = async (listing: Omit<Listing, 'access'>): Promise<void> => {
    const channel = await ifReadable(store.get(CHANNELS, idOfPlace(listing.place)), undefined);
    if (channel && !channel.owner) listings.push({ ...listing, access: channel.access });
  };
  for await (const id of store.indexed(playing(userId), [guildId])) {
    const stored = await ifReadable(store.get(MATCHES, id), undefined);
    const seat = stored && seatOf(stored, userId);
    if (!stored || seat === undefined || !rulesCanRead(games, stored)) continue;
    const match = seatView(games, stored, seat);
    const waitsOnMe = !match.paused && match.waiting.includes(seat);
    await add({ place: stored.place, match, waitsOnMe, deadline: match.deadline });
  }
  for await (const { id } of store.linkedTo(userId, [LOBBIES.name, guildId])) {
    const lobby = await ifReadable(store.get(LOBBIES, id), undefined);
    if (!lobby) continue;
    await add({
      place: lobby.place,
      lobby,
      waitsOnMe:
        games.has(lobby.game) &&
        !lobby.starting &&
        (lobby.opponent?.id === userId || includes(lobby.table?.invited ?? [], userId)),
      deadline: lobby.expiresAt,
    });
  }
  const urgency = ({ deadline }: Listing): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return listings.sort(
    (one, other) => Number(other.waitsOnMe) - Number(one.waitsOnMe) || urgency(one) - urgency(other),
  );
}
