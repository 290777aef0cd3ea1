import { type Language, type Review, type StandardFindings, standardReview } from '../../../sdk/index.js';
import { reason } from '../computer/reason.js';
import { actionOf, attackOf, groupOf } from '../rules/cards.js';
import { isUselessParry } from '../rules/spent.js';
import { Action, type Move, type PointsTypes, type View } from '../rules/types.js';
import { labelOf, text } from '../text.js';
import { chanceOf, weigh } from './chances.js';

/** Between two discards or two attacks, what matters is how they differ. */
function explain(view: View, played: Move, better: Move, language: Language): string {
  if (played.action === Action.ATTACK && better.action === Action.ATTACK && played.target !== better.target)
    return text(language, 'review-target');
  if (played.action !== Action.DISCARD || better.action !== Action.DISCARD) return reason(view, better, language);
  const card = labelOf(played.card, language);
  const group = groupOf(played.card);
  if (!group || actionOf(played.card) !== Action.PARRY || isUselessParry(view, played.card))
    return text(language, 'review-keep', { card });
  return text(language, 'review-keep-parry', { card, attack: labelOf(attackOf(group), language) });
}

export const review: Review<PointsTypes, StandardFindings<PointsTypes>> = standardReview({
  chance: chanceOf,
  weigh,
  explain,
});
