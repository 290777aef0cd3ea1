import type { Random, Weighed } from '../../../sdk/index.js';
import { legalMoves } from '../rules/legal.js';
import type { Move, View } from '../rules/types.js';
import { encode } from './codes.js';
import { Engine } from './engine.js';
import { chanceFor, Trial } from './trial.js';
import { tally } from './unseen.js';

/** For each move, at an effort of 1. */
const DEALS = 24;
/** How many deals the first glance at a move is worth: it steadies a small sample and fades in a large one. */
export const GLANCE_DEALS = 24;

/** From 0 to 1, for the view's own seat, whoever is to move. A draw counts as half a win. */
export function chanceOfWinning(view: View): number {
  if (view.viewer === 'spectator') throw new Error('A spectator has no chance of winning: give the view of a seat');
  return chanceFor(Engine.of(view), view.viewer, tally(view.spent));
}

/** The chance of winning after each legal move, in the order of `legalMoves`. All are tried on the same guessed deals. */
export function weighMoves(view: View, random: Random, effort: number): Weighed<Move>[] {
  const moves = legalMoves(view);
  if (moves.length === 0) return [];
  const trial = new Trial(view, random);
  const deals = Math.round(DEALS * effort);
  const tried = moves.map((move) => {
    const code = encode(move, view.turn);
    return { move, code, total: GLANCE_DEALS * trial.glance(code) };
  });
  for (let dealt = 0; dealt < deals; dealt++) {
    trial.nextDeal();
    for (const each of tried) each.total += trial.play(each.code);
  }
  return tried.map(({ move, total }) => ({ move, chance: total / (GLANCE_DEALS + deals) }));
}
