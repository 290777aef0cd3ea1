import { z } from 'zod';
import { MAX_SEATS, type Seat } from '../../sdk/contract.js';
import type { Player } from '../members/players.js';

export const seat = z.int().min(0).lt(MAX_SEATS);

/** Of a match, or of a view of one. */
interface Seating {
  readonly players: readonly Player[];
  readonly left: readonly (readonly Seat[])[];
}

export function seatOf({ players }: Pick<Seating, 'players'>, userId: string): Seat | undefined {
  const found = players.findIndex(({ id }) => id === userId);
  return found < 0 ? undefined : found;
}

export function remainingSeats({ players, left }: Seating): Seat[] {
  return [...players.keys()].filter((each) => !left.some((group) => group.includes(each)));
}

export function remainingPeople(match: Seating): Seat[] {
  return remainingSeats(match).filter((each) => match.players[each]?.level === undefined);
}

/** Only between people can a deadline be claimed or a draw offered. */
export function isBetweenPeople(match: Seating): boolean {
  return remainingPeople(match).length > 1;
}
