import type { Language } from '../../sdk/index.js';
import { KINDS, parryOf } from './rules/cards.js';
import { endingOf } from './rules/ending.js';
import { legalMoves } from './rules/legal.js';
import { isTable, turnOf } from './rules/seats.js';
import { isAllSpent, isUselessParry } from './rules/spent.js';
import { standingOf } from './rules/standing.js';
import { Action, type Move, type View } from './rules/types.js';
import { labelOf, resultOf, showCard, text } from './text.js';

/** The lines under the hand of the player to move. */
export function hints(view: View, language: Language): string[] {
  const [best] = legalMoves(view);
  if (!best) return [];
  const last = endingHint(view, best, language);
  if (last) return [`🏁 ${last}`];
  const useless = KINDS.filter((card) => view.hand?.includes(card) && isUselessParry(view, card));
  return [
    blockHint(view, best, language),
    best.action === Action.DISCARD && text(language, 'hint-discard'),
    useless.length > 0 && text(language, 'hint-useless', { cards: useless, count: useless.length }),
  ].flatMap((hint) => (hint ? [`💡 ${hint}`] : []));
}

/** No move ends the match better than the first listed, so a card is named only if it is worth playing. */
function endingHint(view: View, best: Move, language: Language): string | undefined {
  const ending = endingOf(view, best);
  if (!ending) return undefined;
  const { result, own, other } = ending;
  if (isTable(view)) {
    const values = { card: `**${labelOf(best.card, language)}**`, result: resultOf(ending, language) };
    return text(language, best.action === Action.SCORE ? 'table-hint-score' : 'table-hint-last', values);
  }
  if (result === 'loss') return text(language, 'hint-last-loss');
  if (best.action !== Action.SCORE) return text(language, `hint-last-${result}`, { own, other });
  return text(language, `hint-score-${result}`, { card: `**${labelOf(best.card, language)}**`, own, other });
}

function blockHint(view: View, best: Move, language: Language): string | undefined {
  const { block } = standingOf(view.played, turnOf(view));
  if (!block) return undefined;
  const parry = showCard(parryOf(block), language);
  if (best.action === Action.PARRY) return text(language, 'hint-parry', { parry });
  return text(language, isAllSpent(view, parryOf(block)) ? 'hint-stranded' : 'hint-blocked', { parry });
}
