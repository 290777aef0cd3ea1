import type { Control, ControlRow, Language, Scene } from '../../sdk/index.js';
import { actionOf, attackOf, COPIES, groupOf } from './rules/cards.js';
import { legalMoves } from './rules/legal.js';
import { countPlayed, standingOf, turnOf } from './rules/standing.js';
import { Action, type Card, type Move, type View } from './rules/types.js';
import { emojiOf, labelOf, text } from './text.js';

/** A button for each card that can be played, of which there are at most five, and a menu to discard from. */
export function controls(view: View, { language, outcome }: Scene): ControlRow<Move>[] {
  const moves = outcome ? [] : legalMoves(view);
  if (moves.length === 0) return [];
  const control = (move: Move): Control<Move> => ({
    tap: { move },
    label: labelOf(move.card, language),
    emoji: emojiOf(move.card),
  });
  const buttons = moves
    .filter(({ action }) => action !== Action.DISCARD)
    .map((move): Control<Move> => ({ ...control(move), style: move.action === Action.ATTACK ? 'danger' : 'main' }));
  const menu = moves
    .filter(({ action }) => action === Action.DISCARD)
    .map((move) => ({ ...control(move), description: discardNote(view, move.card, language) }));
  const discards = { menu, placeholder: text(language, 'discard-menu') };
  return buttons.length > 0 ? [{ buttons }, discards] : [discards];
}

function discardNote(view: View, card: Card, language: Language): string {
  const held = text(language, 'held', { copies: view.hand?.filter((each) => each === card).length ?? 0 });
  return isSpentParry(view, card) ? `${held} · ${text(language, 'spent')}` : held;
}

function isSpentParry({ played, hand = [] }: View, card: Card): boolean {
  const group = groupOf(card);
  if (!group || actionOf(card) !== Action.PARRY || standingOf(played, turnOf(played)).block === group) return false;
  const attack = attackOf(group);
  return countPlayed(played, attack) + hand.filter((each) => each === attack).length === COPIES[attack];
}
