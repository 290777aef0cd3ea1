import type { Language } from '../../sdk/index.js';
import { FULL_STOCK, makeOrigin, pieceOf } from './rules/board.js';
import { paymentOf } from './rules/judge.js';
import type { Refusal } from './rules/types.js';
import { text, toward } from './text.js';

/** The refusal's fields, with squares, cards and seats as players know them. */
function valuesOf(refusal: Refusal, language: Language): Record<string, string | number> {
  switch (refusal.why) {
    case 'tower-in-the-way':
    case 'piece-in-the-way':
    case 'own-piece':
    case 'wrong-height':
    case 'wrong-action':
    case 'tower-unpaid':
      return { ...refusal, at: makeOrigin(refusal.at) };
    case 'no-piece-there': {
      const { at, pieces } = refusal;
      return { at: makeOrigin(at), pieces: pieces.length, squares: pieces.map(makeOrigin).join(', ') };
    }
    case 'wrong-entry':
      return { letter: refusal.direction, toward: toward(refusal.direction, language) };
    case 'off-board':
      return { card: refusal.card, from: makeOrigin(refusal.from) };
    case 'stock-full':
      return { blocks: refusal.blocks, limit: FULL_STOCK };
    case 'wrong-number':
      return { ...paymentOf(refusal.move), number: refusal.number };
    case 'card-used-twice':
      return { card: refusal.move.card };
    case 'several-cards-fit': {
      const either = (first: string, second: string): string => text(language, 'either', { first, second });
      return { option: refusal.option, cards: refusal.cards.map(String).reduce(either) };
    }
    case 'bad-line':
    case 'diagram-cut-short': {
      const part = refusal.expected.replace(/[AB]$/, '-$&').toLowerCase();
      return { line: refusal.line, expected: text(language, `expected-${part}`) };
    }
    case 'piece-count':
      return { ...refusal, player: pieceOf(refusal.seat) };
    default:
      return refusal;
  }
}

export function explainRefusal(refusal: Refusal, language: Language): string {
  return text(language, `refusal-${refusal.why}`, valuesOf(refusal, language));
}
