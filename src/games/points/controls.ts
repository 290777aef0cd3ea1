import type { Control, ControlRow, Language, Scene } from '../../sdk/index.js';
import { endingOf } from './rules/ending.js';
import { legalMoves } from './rules/legal.js';
import { Action, type Move, type View } from './rules/types.js';
import { emojiOf, labelOf, text, withEnding } from './text.js';

const MAX_BUTTONS = 5;

/** The cards that can be played, of which there are at most five, and then the discards. Never more than four rows. */
export function controls(view: View, { language, outcome }: Scene): ControlRow<Move>[] {
  const moves = outcome ? [] : legalMoves(view);
  if (moves.length === 0) return [];
  const plays = moves.filter(({ action }) => action !== Action.DISCARD).map((move) => playButton(view, move, language));
  const discards = moves
    .filter(({ action }) => action === Action.DISCARD)
    .map((move) => discardButton(view, move, language));
  // A row that does nothing, so that a thumb that slips off a card does not throw one away.
  const heading: Control<Move> = {
    tap: { page: 'discard' },
    label: text(language, plays.length > 0 ? 'button-or-discard' : 'button-discard'),
    style: 'plain',
    disabled: true,
  };
  const cut = discards.length > MAX_BUTTONS ? Math.ceil(discards.length / 2) : MAX_BUTTONS;
  return [plays, [heading], discards.slice(0, cut), discards.slice(cut)]
    .filter((buttons) => buttons.length > 0)
    .map((buttons) => ({ buttons }));
}

function playButton(view: View, move: Move, language: Language): Control<Move> {
  const ending = endingOf(view, move);
  const label = withEnding(labelOf(move.card, language), ending, language);
  if (ending) return { tap: { move }, label, emoji: '🏁', style: ending.result === 'loss' ? 'plain' : 'main' };
  return { tap: { move }, label, emoji: emojiOf(move.card), style: move.action === Action.ATTACK ? 'danger' : 'main' };
}

function discardButton(view: View, move: Move, language: Language): Control<Move> {
  return { tap: { move }, label: withEnding(move.card, endingOf(view, move), language), emoji: '🗑️', style: 'plain' };
}
