import { accept, type Result, refuse } from '../result.js';
import type { Manager } from './manager.js';
import { ARCHIVE, type Match, type Place, type Snapshot } from './records.js';
import type { Refusal } from './refusal.js';
import { seated, seatOf } from './sitting.js';
import { type Hand, handOf, snapshotOf } from './snapshot.js';

export async function findHand(manager: Manager, place: Place, userId: string): Promise<Result<Hand, Refusal>> {
  const player = seated(await manager.table(place), userId);
  if (!player.ok) return player;
  const { match, seat } = player.value;
  return accept(handOf(manager.game(match.game), match, seat));
}

/** The channel's current or last match: as the public sees it, or as `userId` does if they play in it. */
export async function findSnapshot(
  manager: Manager,
  place: Place,
  userId?: string,
): Promise<Result<Snapshot, Refusal>> {
  const { match, lastMatchId } = await manager.table(place);
  const shown = match ?? (await archived(manager, place, lastMatchId));
  if (!shown) return refuse({ why: 'no-game' });
  const seat = userId === undefined ? undefined : seatOf(shown, userId);
  return accept(snapshotOf(manager.game(shown.game), shown, seat ?? 'spectator'));
}

async function archived(manager: Manager, { guildId }: Place, matchId: string | undefined): Promise<Match | undefined> {
  return matchId === undefined ? undefined : manager.store.get(ARCHIVE, [guildId, matchId]);
}
