import { actionOf, attackOf, GOAL, groupOf, pointsOf } from '../rules/cards.js';
import { endingOf } from '../rules/ending.js';
import { legalMoves } from '../rules/legal.js';
import { copiesOf, turnOf } from '../rules/seats.js';
import { countPlayed, standingOf } from '../rules/standing.js';
import { Action, type Card, type Move, type View } from '../rules/types.js';

/** A rival this close to the goal is worth a turn. Earlier, an attack mostly helps the players who did not pay for it. */
const DANGER = 200;

function worthKeeping(view: View, card: Card): number {
  const held = (kind: Card): number => view.hand?.filter((each) => each === kind).length ?? 0;
  const group = groupOf(card);
  if (!group) return pointsOf(card) / 25;
  if (actionOf(card) === Action.ATTACK) return 2.5 / held(card);
  const attack = attackOf(group);
  const threats = copiesOf(view, attack) - countPlayed(view.played, attack) - held(attack);
  if (held(card) > threats) return 0;
  return held(card) === 1 ? 5 : 3 / held(card);
}

/** The hard level with three or more seats, where the weights fitted to a game for two do not apply. */
export function hardAtTable(view: View): Move {
  const moves = legalMoves(view);
  const first = (action: Action): Move | undefined => moves.find((move) => move.action === action);
  const [score, attack] = [first(Action.SCORE), first(Action.ATTACK)];
  if (score && endingOf(view, score)) return score;
  const own = standingOf(view.played, turnOf(view)).total;
  const leader = attack?.target === undefined ? 0 : standingOf(view.played, attack.target).total;
  const urgent = leader >= GOAL - DANGER && leader >= own;
  return (
    first(Action.PARRY) ??
    (urgent ? attack : (score ?? attack)) ??
    moves.reduce((worst, move) => (worthKeeping(view, move.card) < worthKeeping(view, worst.card) ? move : worst))
  );
}
