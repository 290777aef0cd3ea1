import { ranksOf, type Scene, type Seat } from '../../../sdk/index.js';
import { groupOf, pointsOf } from './cards.js';
import { hasLeft, rivalsOf, seatsOf, targetOf, turnOf } from './seats.js';
import { Action, type Card, type Group, type PastMove, type Race, type Standing, type View } from './types.js';

export function standingOf(played: readonly PastMove[], seat: Seat): Standing {
  let total = 0;
  let block: Group | undefined;
  for (const move of played) {
    if (move.seat !== seat) {
      if (move.action === Action.ATTACK && targetOf(move, move.seat) === seat) block = groupOf(move.card);
    } else if (move.action === Action.SCORE) total += pointsOf(move.card);
    else if (move.action === Action.PARRY) block = undefined;
  }
  return { total, block };
}

/** By total, and then those who have left, the first to go last. */
export function ranksIn(race: Race): number[] {
  const gone = (race.left ?? []).map(({ seat }) => seat);
  return ranksOf(
    seatsOf(race).map((seat) =>
      hasLeft(race, seat) ? gone.indexOf(seat) - gone.length : standingOf(race.played, seat).total,
    ),
  );
}

/** Highest total first; of equals, the one who plays sooner. */
export function rivalsByLead(race: Race, seat: Seat): Seat[] {
  const total = (each: Seat): number => standingOf(race.played, each).total;
  return rivalsOf(race, seat).sort((a, b) => total(b) - total(a));
}

export function countPlayed(played: readonly PastMove[], card: Card): number {
  return played.filter((move) => move.card === card).length;
}

/** The card that the viewer has just drawn, if it is their turn. */
export function drawnCard(view: View): Card | undefined {
  return !view.over && view.viewer === turnOf(view) ? view.hand?.at(-1) : undefined;
}

const LOW_DECK = 5;

/** The last few turns are announced, since the leader then wins without reaching the goal. */
export function isRunningOut({ over, deckSize }: View, { outcome }: Scene): boolean {
  return !over && !outcome && deckSize <= LOW_DECK;
}
