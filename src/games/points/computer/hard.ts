import type { Random } from '../../random.js';
import { GOAL, groupOf, parryOf, pointsOf } from '../cards.js';
import { legalMoves } from '../legal.js';
import { standingOf, turnOf } from '../table.js';
import { Action, type Move, type Standing, type View } from '../types.js';
import { dealer, unseenCards } from './guess.js';
import { count, DISCARD, KIND_COUNT, kindOf, packOf, type Step } from './packed.js';
import { ownStep } from './policy.js';
import { rollout, type Start, type World } from './rollout.js';

const DEALS_A_ROUND = 32;
const ROUNDS = 16;
/** Deals that serve to estimate which parries the opponent lacks. */
const FIRST_LOOK = 64;
/** In won deals, for the quick policy's own choice: a rival must beat it by more than luck would. */
const HABIT_BONUS = 3;
/** A move is dropped once it trails the best by this much, divided by the root of the number of deals. */
const HOPELESS = 0.7;

function stepOf({ action, card }: Move): Step {
  return kindOf(card) + (action === Action.DISCARD ? DISCARD : 0);
}

function startOf(view: View, worlds: readonly World[]): Start {
  const seat = turnOf(view.played);
  const side = ({ total, block }: Standing) => ({ total, needs: block ? kindOf(parryOf(block)) : 0 });
  return {
    own: { hand: packOf(view.hand ?? []), ...side(standingOf(view.played, seat)) },
    other: side(standingOf(view.played, 1 - seat)),
    unseen: packOf(unseenCards(view).filter(groupOf)),
    deckSize: view.deckSize,
    lacks: Float64Array.from(
      { length: KIND_COUNT },
      (_, kind) => worlds.filter(({ hand }) => !count(hand, kind)).length / worlds.length,
    ),
  };
}

/** Leaves out discarding a card that could be played, and giving up or holding back a 100 for a 50. */
function worthTrying(view: View): Move[] {
  const moves = legalMoves(view);
  const plays = moves.filter(({ action }) => action !== Action.DISCARD);
  return moves.filter(({ action, card }) => {
    if (action !== Action.DISCARD) return card !== '50' || !view.hand?.includes('100');
    if (plays.some((play) => play.card === card || (pointsOf(play.card) && pointsOf(card)))) return false;
    return card !== '100' || !view.hand?.includes('50');
  });
}

/** Plays every candidate to the end of the same imagined deals, and keeps the one that does best. */
export function hard(view: View, random: Random, effort: number): Move {
  const moves = worthTrying(view);
  const { total } = standingOf(view.played, turnOf(view.played));
  const forced = moves.find(
    ({ action, card }) => moves.length === 1 || (action === Action.SCORE && total + pointsOf(card) >= GOAL),
  );
  if (forced) return forced;

  const deal = dealer(view, random);
  const start = startOf(view, Array.from({ length: FIRST_LOOK }, deal));
  const habit = ownStep(start.own, { ...start.other, hand: 0 }, { ...start, style: deal().style });
  let candidates = moves.map((move) => ({ move, step: stepOf(move), sum: 0 }));
  for (let round = 1; round <= Math.ceil(ROUNDS * effort) && candidates.length > 1; round++) {
    for (let dealt = 0; dealt < DEALS_A_ROUND; dealt++) {
      const world = deal();
      for (const candidate of candidates) candidate.sum += rollout(start, world, candidate.step);
    }
    const floor = Math.max(...candidates.map(({ sum }) => sum)) - HOPELESS * Math.sqrt(round * DEALS_A_ROUND);
    candidates = candidates.filter(({ sum }) => sum >= floor);
  }
  for (const candidate of candidates) if (candidate.step === habit) candidate.sum += HABIT_BONUS;
  return candidates.reduce((best, candidate) => (candidate.sum > best.sum ? candidate : best)).move;
}
