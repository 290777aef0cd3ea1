import type { Random, Weighed } from '../../../sdk/index.js';
import { legalMoves } from '../rules/legal.js';
import { seatsOf } from '../rules/seats.js';
import { Action, type Move, type View } from '../rules/types.js';
import { dealsFor } from './deals.js';
import { Playout } from './playout.js';

/** Divided by the number of seats, since a larger table has longer playouts and more moves to try. */
const DEALS = 2400;

/** Every move is played on the same deals, so that luck mostly cancels out between them. */
function chancesAfter(view: View, moves: readonly (Move | undefined)[], random: Random, effort: number): number[] {
  const seat = view.viewer;
  if (seat === 'spectator') throw new Error('Only a seat has a chance of winning');
  const count = Math.ceil((DEALS * effort) / seatsOf(view).length);
  const playout = new Playout(view);
  let wins = moves.map(() => 0);
  for (const deal of dealsFor(view, seat, count, random)) {
    wins = wins.map((won, index) => won + playout.shareOf(seat, deal, moves[index]));
  }
  return wins.map((won) => won / count);
}

/** The viewer's, if all play on as `hard` does. A shared first place counts as its share. */
export function chanceOf(view: View, random: Random, effort: number): number {
  return chancesAfter(view, [undefined], random, effort)[0] ?? 0;
}

export function weigh(view: View, random: Random, effort: number): Weighed<Move>[] {
  const moves = legalMoves(view);
  const chances = chancesAfter(view, moves, random, effort);
  // Rivals in a playout always attack the leader, so at a table it can pay to hang back. People need not play so,
  // and a discard is therefore never rated above getting on with the race.
  const advance = moves.findIndex(({ action }) => action === Action.PARRY || action === Action.SCORE);
  const ceiling = chances[advance] ?? 1;
  return moves.map((move, index) => {
    const chance = chances[index] ?? 0;
    return { move, chance: move.action === Action.DISCARD ? Math.min(chance, ceiling) : chance };
  });
}
