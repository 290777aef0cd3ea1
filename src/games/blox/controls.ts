import { type Control, type ControlRow, type Language, MAX_CHOICES, type Scene } from '../../sdk/index.js';
import { describeMove, EMOJI, effectOf, meansOf, withCards } from './describe.js';
import { endingOf } from './rules/foresight.js';
import { Action, type CardMove, type Move, type View } from './rules/types.js';
import { type Target, targetsOf } from './targets.js';
import { text } from './text.js';

const ROW_SIZE = 5;
/** Of a message's five, the last is for the exchange. */
const MOVE_ROWS = 4;

/** A button for each move, named as the picture marks its square, then the exchange on a row of its own. */
export function controls(view: View, { language, outcome }: Scene): ControlRow<Move>[] {
  if (outcome || view.over || view.viewer !== view.turn) return [];
  const offers = targetsOf(view).flatMap((target) => target.moves.map((move) => ({ target, move })));
  // A hand allows at most 5 moves a column and 15 a piece, under 100 in all, so menus in place of buttons always suffice.
  const menus = Math.max(0, Math.ceil((offers.length - MOVE_ROWS * ROW_SIZE) / (MAX_CHOICES - ROW_SIZE)));
  const shown = (MOVE_ROWS - menus) * ROW_SIZE;
  const buttons = offers.slice(0, shown).map(({ target, move }) => moveButton(view, target, move, language));
  const choices = offers.slice(shown).map(({ move }) => choice(view, move, language));
  return [
    ...inGroups(buttons, ROW_SIZE).map((row) => ({ buttons: row })),
    ...inGroups(choices, MAX_CHOICES).map((menu, index) => {
      const title = text(language, 'menu-more', { moves: menu.length });
      return { menu, placeholder: menus > 1 ? `${title} (${index + 1}/${menus})` : title };
    }),
    { buttons: [exchangeButton(view, language)] },
  ];
}

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function moveButton(view: View, { mark, points, moves }: Target, move: CardMove, language: Language): Control<Move> {
  const tap = { move };
  if (points > 0) {
    return withEnding(view, move, language, {
      tap,
      label: withCards(mark, move),
      emoji: EMOJI[move.action],
      style: 'main',
    });
  }
  // A phone is narrow, so the card is named only where it is a choice.
  return withEnding(view, move, language, {
    tap,
    label: moves.length > 1 ? withCards(mark, move) : mark,
    style: 'plain',
  });
}

function exchangeButton(view: View, language: Language): Control<Move> {
  const move = { action: Action.EXCHANGE } as const;
  const label = text(language, 'button-exchange');
  return withEnding(view, move, language, { tap: { move }, label, emoji: EMOJI[move.action], style: 'plain' });
}

function withEnding(view: View, move: Move, language: Language, button: Control<Move>): Control<Move> {
  const ending = endingOf(view, move);
  if (!ending) return button;
  const label = text(language, 'button-ending', { move: button.label, ...ending });
  return { ...button, label, emoji: '🏁', style: ending.result === 'lose' ? 'danger' : 'main' };
}

function choice(view: View, move: Move, language: Language): Control<Move> {
  const ends = endingOf(view, move) !== undefined;
  return {
    tap: { move },
    label: ends ? describeMove(view, move, language) : effectOf(view, move, language),
    description: meansOf(view, move, language),
    emoji: ends ? '🏁' : EMOJI[move.action],
  };
}
