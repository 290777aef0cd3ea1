import type { Snapshot } from '../../manager/match/record.js';
import { isPerson, type Player } from '../../manager/members/players.js';
import type { Seat } from '../../sdk/contract.js';
import { messageName } from './names.js';

export function playersAt({ players }: Snapshot, seats: readonly Seat[]): Player[] {
  return players.filter((_, seat) => seats.includes(seat));
}

/** People only: the computer is never called on. */
export function othersThan({ players }: Snapshot, seat: Seat | undefined): Player[] {
  return players.filter((player, other) => other !== seat && isPerson(player));
}

export function nameAt({ players }: Snapshot, seat: Seat | undefined): string {
  const player = seat === undefined ? undefined : players[seat];
  return player ? messageName(player) : '';
}
