import { actionOf, groupOf, pointsOf } from '../rules/cards.js';
import { endingOf } from '../rules/ending.js';
import { legalMoves } from '../rules/legal.js';
import { Action, type Move, type View } from '../rules/types.js';
import { groupFeatures, raceFeatures } from './features.js';
import { guess, sum } from './guess.js';
import { GROUP_WEIGHTS, MOVE_WEIGHTS, RACE_WEIGHTS, type Weights } from './weights.js';

/** Leaves out wasting a parry or points that could be played, and giving up or holding back a 100 for a 50. */
function worthTrying(view: View): Move[] {
  const moves = legalMoves(view);
  return moves.filter(({ action, card }) => {
    if (action !== Action.DISCARD) return card !== '50' || !view.hand?.includes('100');
    if (actionOf(card) === Action.ATTACK) return true;
    if (moves.some((move) => move.card === card && move.action !== Action.DISCARD)) return false;
    return card !== '100' || !view.hand?.includes('50');
  });
}

function sortOf({ action, card }: Move): keyof typeof MOVE_WEIGHTS {
  if (action === Action.SCORE) return card === '100' ? 'score100' : 'score50';
  if (action !== Action.DISCARD) return action === Action.ATTACK ? 'attack' : 'parry';
  if (pointsOf(card)) return 'dropPoints';
  return actionOf(card) === Action.ATTACK ? 'dropAttack' : 'dropParry';
}

function weigh<Name extends string>(values: Record<Name, number>, table: Record<Name, Weights>, unit: number): number {
  return sum((Object.keys(table) as Name[]).map((name) => values[name] * (table[name][unit] ?? 0)));
}

/** Ends the match as well as it can, if it can, and otherwise plays the move that the fitted weights rate highest. */
export function hard(view: View): Move {
  const moves = worthTrying(view);
  // The highest score is listed first, and no other move changes a total.
  const forced = moves.find((move) => moves.length === 1 || endingOf(view, move));
  if (forced) return forced;

  const guessed = guess(view);
  const race = raceFeatures(view, guessed);
  const rated = moves.map((move) => {
    const group = groupOf(move.card);
    const own = group && groupFeatures(group, view, guessed);
    const signal = (unit: number): number =>
      Math.max(0, weigh(race, RACE_WEIGHTS, unit) + (own ? weigh(own, GROUP_WEIGHTS, unit) : 0));
    const { base, perSignal } = MOVE_WEIGHTS[sortOf(move)];
    return { move, rating: base + sum(perSignal.map((weight, unit) => weight * signal(unit))) };
  });
  return rated.reduce((best, each) => (each.rating > best.rating ? each : best)).move;
}
