import { actionOf, attackOf, GOAL, groupOf, pointsOf } from '../rules/cards.js';
import { endingOf } from '../rules/ending.js';
import { legalMoves } from '../rules/legal.js';
import { copiesOf, isTable, turnOf } from '../rules/seats.js';
import { countPlayed, standingOf } from '../rules/standing.js';
import { Action, type Card, type Move, type View } from '../rules/types.js';

/** At a table, a rival this close to the goal is stopped even by a player who holds enough points to finish. */
export const DANGER = 200;

// These only put the cards in order for a discard, among a 50 at 2 and a 100 at 4.
export const pointsWorth = (points: number): number => points / 25;
export const attackWorth = (held: number, atTable: boolean): number => (atTable ? 2.5 / held : 4.5);

/** `threats` are the unseen attacks that it lifts. */
export function parryWorth(held: number, threats: number): number {
  if (held > threats) return 0;
  return held === 1 ? 5 : 3 / held;
}

function worthKeeping(view: View, card: Card): number {
  const held = (kind: Card): number => view.hand?.filter((each) => each === kind).length ?? 0;
  const group = groupOf(card);
  if (!group) return pointsWorth(pointsOf(card));
  if (actionOf(card) === Action.ATTACK) return attackWorth(held(card), isTable(view));
  const attack = attackOf(group);
  return parryWorth(held(card), copiesOf(view, attack) - countPlayed(view.played, attack) - held(attack));
}

/** Its hand can take it to the goal, and the rival that it would attack is no danger. */
function canRace(view: View, { target = 0 }: Move): boolean {
  const own = standingOf(view.played, turnOf(view)).total;
  const leader = standingOf(view.played, target).total;
  const reach = (view.hand ?? []).reduce((total, card) => total + pointsOf(card), own);
  return reach >= GOAL && (leader < GOAL - DANGER || leader < own);
}

/** Attack, else parry, else score, else discard the least useful card. An attack helps less at a table, so it can wait. */
export function hard(view: View): Move {
  const moves = legalMoves(view);
  const first = (action: Action): Move | undefined => moves.find((move) => move.action === action);
  const [attack, parry, score] = [first(Action.ATTACK), first(Action.PARRY), first(Action.SCORE)];
  if (score && endingOf(view, score)) return score;
  const waiting = attack && isTable(view) ? (parry ?? (canRace(view, attack) ? score : undefined)) : undefined;
  return (
    waiting ??
    attack ??
    parry ??
    score ??
    moves.reduce((worst, move) => (worthKeeping(view, move.card) < worthKeeping(view, worst.card) ? move : worst))
  );
}
