import { remainingPeople } from '../../manager/match/seats.js';
import type { MatchView } from '../../manager/match/view.js';
import { isPerson, type Player } from '../../manager/members/players.js';
import type { Seat } from '../../sdk/contract.js';
import { messageNames } from './names.js';

export function playersAt({ players }: MatchView, seats: readonly (Seat | undefined)[]): Player[] {
  return players.filter((_, seat) => seats.includes(seat));
}

/** The people to call on: those still playing or, once the match has ended, all. */
export function othersThan(match: MatchView, seats: readonly (Seat | undefined)[]): Player[] {
  const involved = match.ending ? [...match.players.keys()] : remainingPeople(match);
  const others = involved.filter((seat) => !seats.includes(seat));
  return playersAt(match, others).filter(isPerson);
}

export function namesAt(match: MatchView, ...seats: readonly (Seat | undefined)[]): string {
  return messageNames(match.players)
    .filter((_, seat) => seats.includes(seat))
    .join(', ');
}
