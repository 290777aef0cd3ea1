import type { Language } from '../../../sdk/index.js';
import { GOAL, groupOf, parryOf } from '../rules/cards.js';
import { endingOf, totalAfter } from '../rules/ending.js';
import { legalMoves, playableCards } from '../rules/legal.js';
import { isTable } from '../rules/seats.js';
import { isAllSpent, isUselessParry } from '../rules/spent.js';
import { Action, type Card, type Move, type View } from '../rules/types.js';
import { endingSentence, labelOf, text } from '../text.js';

/** A fact of the position that speaks for the move. */
export function reason(view: View, move: Move, language: Language): string {
  const ending = endingOf(view, move);
  if (ending) {
    const lost = !isTable(view) && legalMoves(view).every((each) => endingOf(view, each)?.result === 'loss');
    return lost ? text(language, 'hint-last-loss') : endingSentence(ending, language);
  }
  const group = groupOf(move.card);
  if (move.action === Action.DISCARD) return discardReason(view, move.card, language);
  if (!group) return text(language, 'reason-score', { left: GOAL - totalAfter(view, move) });
  if (move.action === Action.PARRY) return text(language, 'reason-parry');
  const parry = labelOf(parryOf(group), language);
  return text(language, isAllSpent(view, parryOf(group)) ? 'reason-attack-for-good' : 'reason-attack', { parry });
}

function discardReason(view: View, card: Card, language: Language): string {
  if (isUselessParry(view, card)) return text(language, 'reason-useless');
  if (view.hand?.indexOf(card) !== view.hand?.lastIndexOf(card)) return text(language, 'reason-spare');
  return text(language, playableCards(view).length > 0 ? 'reason-wait' : 'reason-stuck');
}
