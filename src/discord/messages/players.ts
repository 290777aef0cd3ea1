import type { Seat } from '../../games/game.js';
import type { Player, Snapshot } from '../../manager/records.js';
import { messageName } from '../names.js';

export function playersAt({ players }: Snapshot, seats: readonly Seat[]): Player[] {
  return players.filter((_, seat) => seats.includes(seat));
}

export function othersThan({ players }: Snapshot, seat: Seat | undefined): Player[] {
  return players.filter((_, other) => other !== seat);
}

export function nameAt({ players }: Snapshot, seat: Seat | undefined): string {
  const player = seat === undefined ? undefined : players[seat];
  return player ? messageName(player) : '';
}

export function idsOf(players: readonly Player[]): string[] {
  return players.map(({ id }) => id);
}
