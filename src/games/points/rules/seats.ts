import type { Seat } from '../../../sdk/index.js';
import { COPIES } from './cards.js';
import type { Card, Move, Race } from './types.js';

/** Three or more seats, even if only two remain. */
export function isTable({ seats = 2 }: Race): boolean {
  return seats > 2;
}

export function seatsOf({ seats = 2 }: Race): Seat[] {
  return Array.from({ length: seats }, (_, seat) => seat);
}

export function hasLeft({ left = [] }: Race, seat: Seat): boolean {
  return left.some((departure) => departure.seat === seat);
}

/** The others who remain, in the order in which they play after this seat. */
export function rivalsOf(race: Race, seat: Seat): Seat[] {
  const seats = seatsOf(race);
  return [...seats.slice(seat + 1), ...seats.slice(0, seat)].filter((each) => !hasLeft(race, each));
}

export function turnOf(race: Race): Seat {
  const { played, seats = 2 } = race;
  let seat = ((played.at(-1)?.seat ?? -1) + 1) % seats;
  while (hasLeft(race, seat)) seat = (seat + 1) % seats;
  return seat;
}

/** Of an attack by this seat. */
export function targetOf({ target }: Move, seat: Seat): Seat {
  return target ?? 1 - seat;
}

export function decksFor(seats = 2): number {
  return Math.ceil(seats / 2);
}

export function copiesOf({ seats }: Race, card: Card): number {
  return COPIES[card] * decksFor(seats);
}
