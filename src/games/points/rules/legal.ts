import type { Seat } from '../../../sdk/index.js';
import { actionOf, groupOf, KINDS } from './cards.js';
import { hasLeft, isTable, seatsOf, targetOf, turnOf } from './seats.js';
import { rivalsByLead, standingOf } from './standing.js';
import { Action, type Card, type Move, type Race, type Refusal, type View } from './types.js';

/** Whom the player to move can attack, the leader first. */
export function openTargets(race: Race): Seat[] {
  return rivalsByLead(race, turnOf(race)).filter((seat) => !standingOf(race.played, seat).block);
}

function attackObstacle(race: Race, move: Move): Refusal | undefined {
  const seat = turnOf(race);
  if (isTable(race) && move.target === undefined)
    return { why: openTargets(race).length > 0 ? 'needs-target' : 'all-blocked' };
  const target = targetOf(move, seat);
  if (target === seat) return { why: 'own-target' };
  if (!seatsOf(race).includes(target)) return { why: 'unknown-target' };
  if (hasLeft(race, target)) return { why: 'target-left' };
  const { block } = standingOf(race.played, target);
  if (block) return { why: isTable(race) ? 'target-blocked' : 'already-blocked', block };
  return isTable(race) || move.target === undefined ? undefined : { why: 'takes-no-target', card: move.card };
}

/** What stops the player to move from using a card that they hold in this way. */
export function obstacle(race: Race, move: Move): Refusal | undefined {
  const { action, card, target } = move;
  if (action !== Action.DISCARD && action !== actionOf(card)) return { why: 'wrong-action', card };
  if (action === Action.ATTACK) return attackObstacle(race, move);
  if (target !== undefined) return { why: 'takes-no-target', card };
  const { block } = standingOf(race.played, turnOf(race));
  switch (action) {
    case Action.DISCARD:
      return undefined;
    case Action.PARRY:
      if (!block) return { why: 'nothing-to-parry', card };
      return groupOf(card) === block ? undefined : { why: 'wrong-parry', card, block };
    default:
      return block && { why: 'blocked', block };
  }
}

/** The ways to play a card, as opposed to discarding it. An attack on the leader comes first. */
export function playsOf(race: Race, card: Card): Move[] {
  const move = { action: actionOf(card), card };
  if (move.action === Action.ATTACK && isTable(race)) return openTargets(race).map((target) => ({ ...move, target }));
  return obstacle(race, move) ? [] : [move];
}

/** Parries, points, attacks, then discards. */
export function legalMoves(view: View): Move[] {
  if (view.over || view.viewer !== turnOf(view)) return [];
  const held = KINDS.filter((card) => view.hand?.includes(card));
  const plays = held.flatMap((card) => playsOf(view, card));
  return [
    ...plays.filter(({ action }) => action === Action.PARRY),
    ...plays.filter(({ action }) => action !== Action.PARRY),
    ...held.map((card) => ({ action: Action.DISCARD, card })),
  ];
}

/** The kinds of card that the viewer can do more with than discard. */
export function playableCards(view: View): Card[] {
  return [...new Set(legalMoves(view).flatMap(({ action, card }) => (action === Action.DISCARD ? [] : [card])))];
}
