import { type Language, ofSeat } from '../../sdk/index.js';
import { endingText } from './describe.js';
import { FULL_STOCK, makeOrigin } from './rules/board.js';
import { CARD_KINDS, kindsNumbered } from './rules/cards.js';
import { copiesIn, endingOf, threatsTo, unpaidTowers } from './rules/foresight.js';
import { legalMoves, pointsOf } from './rules/legal.js';
import type { Move, View } from './rules/types.js';
import { text } from './text.js';

/** More would not be read. */
const TOWERS_NAMED = 4;

export interface Note {
  readonly emoji: string;
  readonly line: string;
}

/** What a player should know before choosing, the weightiest first. */
export function notesOn(view: View, language: Language): Note[] {
  const moves = legalMoves(view);
  const noted = (emoji: string, lines: readonly string[]): Note[] => lines.map((line) => ({ emoji, line }));
  return [
    ...noted('🏁', endings(view, moves, language)),
    ...noted('💡', moves.length > 0 ? tips(view, moves, language) : []),
    ...noted('⚠️', dangers(view, language)),
  ];
}

function endings(view: View, moves: readonly Move[], language: Language): string[] {
  const lines = moves.flatMap((move) => {
    const ending = endingText(view, move, language);
    return ending ? [text(language, 'hint-ending', { action: move.action, ending })] : [];
  });
  return [...new Set(lines)];
}

function tips(view: View, moves: readonly Move[], language: Language): string[] {
  const { phase, hand = [] } = view;
  const { blocks } = ofSeat(view.stocks, view.turn);
  // A move that ends the game has its own note.
  const scores = moves.filter((move) => !endingOf(view, move)).map(({ action }) => pointsOf(action, phase));
  const points = Math.max(0, ...scores);
  const unpaid = unpaidTowers(view).slice(0, TOWERS_NAMED).map(makeOrigin);
  const lines: string[] = [];
  if (moves.length === 1) lines.push(text(language, 'hint-only-exchange'));
  else if (blocks >= FULL_STOCK) lines.push(text(language, 'hint-stock-full', { blocks }));
  else if (points > 0) lines.push(text(language, 'hint-best', { points }));
  if (unpaid.length > 0) lines.push(text(language, 'hint-unpaid', { squares: unpaid, towers: unpaid.length, phase }));
  if (lines.length === 0 && kindsNumbered(hand, phase).length === 0)
    lines.push(text(language, 'hint-no-pay', { phase }));
  return lines;
}

function dangers(view: View, language: Language): string[] {
  const pieces = threatsTo(view).map(({ square, cards }) => `${makeOrigin(square)} (${cards.join(', ')})`);
  return pieces.length > 0 ? [text(language, 'hint-threats', { pieces, count: pieces.length })] : [];
}

export function spentLine({ spent }: View, language: Language): string[] {
  const cards = CARD_KINDS.filter((card) => spent.includes(card)).map((card) => {
    const copies = copiesIn(spent, card);
    return copies > 1 ? `${card}×${copies}` : card;
  });
  return cards.length > 0 ? [text(language, 'spent', { cards: cards.join(', ') })] : [];
}
