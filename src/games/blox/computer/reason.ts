import type { Language } from '../../../sdk/index.js';
import { endingText } from '../describe.js';
import { makeOrigin } from '../rules/board.js';
import { CARD_KINDS } from '../rules/cards.js';
import { targetOf, threatsTo, viewAfter } from '../rules/foresight.js';
import { judgeJourney } from '../rules/judge.js';
import { legalMoves, pointsOf } from '../rules/legal.js';
import { Action, type CardMove, type Journey, type Move, type View } from '../rules/types.js';
import { text } from '../text.js';

/** The search gives no reasons, so this is the best thing that is true of its move. */
export function reason(view: View, move: Move, language: Language): string {
  const ending = endingText(view, move, language);
  if (ending) return text(language, 'preview-ending', { ending });
  const points = pointsOf(move.action, view.phase);
  if (move.action === Action.BUILD) return text(language, 'reason-build', { points });
  if (move.action === Action.DEMOLISH) return text(language, 'reason-demolish', { points });
  if (move.action === Action.KNOCKOFF) return text(language, 'reason-knockoff');
  if ('card' in move) return quietReason(view, move, language);
  const moves = legalMoves(view);
  if (moves.length === 1) return text(language, 'reason-only-exchange');
  return text(language, scoringMoves(view).length > 0 ? 'reason-fresh-hand' : 'reason-nothing-scores');
}

function scoringMoves(view: View): CardMove[] {
  return legalMoves(view).filter((move): move is CardMove => pointsOf(move.action, view.phase) > 0);
}

function quietReason(view: View, move: Journey, language: Language): string {
  const after = viewAfter(view, move);
  const to = targetOf(view, move);
  const next = scoringMoves(after).find((each) => ('from' in each ? each.from : each.at) === to);
  if (next) return text(language, 'reason-prepares', { action: next.action, at: makeOrigin(targetOf(after, next)) });

  const fled = threatsTo(view).some(({ square }) => square === move.from);
  if (fled && !threatsTo(after).some(({ square }) => square === to)) return text(language, 'reason-escapes');

  for (const card of CARD_KINDS) {
    const tower = judgeJourney(after, [card], { action: Action.DEMOLISH, from: to, card });
    if (typeof tower === 'number') return text(language, 'reason-lines-up', { at: makeOrigin(tower), card });
  }
  return text(language, move.action === Action.ADD ? 'reason-add' : 'reason-new-card', { card: move.card });
}
