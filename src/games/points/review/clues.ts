import { attackOf, GROUPS, parryOf } from '../rules/cards.js';
import { rivalsOf } from '../rules/seats.js';
import { standingOf } from '../rules/standing.js';
import { Action, type Card, type PastMove, type View } from '../rules/types.js';

const ATTACKS = GROUPS.map(attackOf);

/** The kinds of card that the player of this move would rather have used, and so probably did not hold. */
export function passedOver(view: View, { seat, action, card }: PastMove, index: number): Card[] {
  if (action === Action.ATTACK || action === Action.PARRY) return [];
  const before = view.played.slice(0, index);
  const { block } = standingOf(before, seat);
  const hadTarget = rivalsOf(view, seat).some((rival) => !standingOf(before, rival).block);
  const attacks = hadTarget && !block ? ATTACKS : [];
  if (action === Action.SCORE) return card === '50' ? ['100', ...attacks] : attacks;
  if (block) return card === '100' ? [parryOf(block), '50'] : [parryOf(block)];
  return ['100', '50', ...attacks];
}
