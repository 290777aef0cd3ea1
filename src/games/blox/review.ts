import { type Language, standardReview } from '../../sdk/index.js';
import { chanceOfWinning, weighMoves } from './computer/chances.js';
import { reason } from './computer/reason.js';
import { drawMistake } from './pictures/mistake.js';
import { makeOrigin } from './rules/board.js';
import { endingOf, loses, threatsTo, viewAfter } from './rules/foresight.js';
import { pointsOf } from './rules/legal.js';
import type { BloxTypes, Move, View } from './rules/types.js';
import { text } from './text.js';

function exposedBy(view: View, move: Move): string[] {
  return threatsTo('card' in move ? viewAfter(view, move) : view).map(({ square }) => makeOrigin(square));
}

/** The evaluator gives no reasons, so this is the worst thing that is true of the move played and not of the better. */
function faultOf(view: View, played: Move, better: Move, language: Language): string | undefined {
  if (loses(view, played)) return text(language, 'review-lost');
  if (endingOf(view, played) || endingOf(view, better)) return undefined;
  const points = pointsOf(better.action, view.phase) - pointsOf(played.action, view.phase);
  if (points > 0) return text(language, 'review-passed-up', { points });
  const [squares, otherwise] = [exposedBy(view, played), exposedBy(view, better)];
  if (squares.length <= otherwise.length) return undefined;
  return text(language, 'review-exposed', { squares, count: squares.length });
}

export const review = standardReview<BloxTypes>({
  chance: chanceOfWinning,
  weigh: weighMoves,
  explain: (view, played, better, language) =>
    [reason(view, better, language), faultOf(view, played, better, language)].filter(Boolean).join(' '),
  draw: drawMistake,
});
