import type { ControlRow, Language, Scene } from '../../sdk/index.js';
import { EMOJI, effectOf, meansOf } from './describe.js';
import { legalMoves, pointsOf } from './rules/legal.js';
import { Action, type Move, type View } from './rules/types.js';
import { text } from './text.js';

const MENU_SIZE = 25;
const MAX_ROWS = 5;

/** A menu for each kind of move, the scoring ones first. */
export function controls(view: View, { language, outcome }: Scene): ControlRow<Move>[] {
  const moves = outcome ? [] : legalMoves(view);
  const scoring = moves.filter(({ action }) => pointsOf(action, view.phase) > 0);
  const adding = moves.filter(({ action }) => action === Action.ADD);
  const others = moves.filter(({ action }) => action === Action.MOVE || action === Action.EXCHANGE);
  const rows = [
    ...menus(view, scoring, text(language, 'menu-scoring'), language),
    ...menus(view, adding, text(language, 'menu-add'), language),
    ...menus(view, others, others.length > 1 ? text(language, 'menu-move') : text(language, 'menu-exchange'), language),
  ];
  // A hand allows at most 5 moves a column and 15 a piece, under 100 in all, so full menus always fit without pages.
  return rows.length <= MAX_ROWS ? rows : menus(view, moves, text(language, 'menu-all'), language);
}

function menus(view: View, moves: readonly Move[], title: string, language: Language): ControlRow<Move>[] {
  const count = Math.ceil(moves.length / MENU_SIZE);
  return Array.from({ length: count }, (_, index) => ({
    placeholder: count > 1 ? `${title} (${index + 1}/${count})` : title,
    menu: moves.slice(index * MENU_SIZE, (index + 1) * MENU_SIZE).map((move) => ({
      tap: { move },
      label: effectOf(view, move, language),
      description: meansOf(view, move, language),
      emoji: EMOJI[move.action],
    })),
  }));
}
