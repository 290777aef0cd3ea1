import { type Language, typedCommand } from '../../sdk/index.js';
import { isReserve, squareAfter } from './rules/board.js';
import { legalMoves } from './rules/legal.js';
import { Action, type Move, type Refusal, type View } from './rules/types.js';
import { text } from './text.js';
import { typedForm } from './typed.js';

/** Whether this legal move does what the refused one was after, or clears its way. */
function mends(move: Move, refusal: Refusal, { turn }: View): boolean {
  switch (refusal.why) {
    case 'wrong-action':
      return 'from' in move && move.from === refusal.from && squareAfter(move.from, turn, move.card) === refusal.at;
    case 'wrong-number':
    case 'card-used-twice': {
      const tried = refusal.move;
      if (tried.action === Action.BUILD) return move.action === tried.action && move.at === tried.at;
      return move.action === tried.action && move.from === tried.from && move.card === tried.card;
    }
    case 'no-piece-there':
      return refusal.pieces.length === 0 && move.action === Action.ADD;
    case 'wrong-entry':
      return 'from' in move && isReserve(move.from);
    case 'stock-full':
      return move.action === Action.BUILD;
    case 'too-few-blocks':
      return move.action === Action.DEMOLISH;
    default:
      return false;
  }
}

/** These say what to do already. */
const COMPLETE: readonly Refusal['why'][] = ['bad-option', 'card-not-held', 'several-cards-fit'];

export function advice(view: View, refusal: Refusal, language: Language): string | undefined {
  const legal = legalMoves(view);
  if (legal.length === 0 || COMPLETE.includes(refusal.why)) return undefined;
  const move = legal.find((each) => mends(each, refusal, view));
  if (move) return text(language, 'advice-play', { command: typedCommand(`blox ${move.action}`, typedForm(move)) });
  return legal.every(({ action }) => action === Action.EXCHANGE)
    ? text(language, 'advice-exchange')
    : text(language, 'advice-others');
}
