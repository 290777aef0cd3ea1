import { type Control, type ControlRow, type Language, nameOf, type Scene, type Seat } from '../../sdk/index.js';
import { endingOf } from './rules/ending.js';
import { legalMoves, playableCards, playsOf } from './rules/legal.js';
import { targetOf, turnOf } from './rules/seats.js';
import { standingOf } from './rules/standing.js';
import { Action, type Card, type Move, type View } from './rules/types.js';
import { emojiOf, labelOf, letterOf, text, withEnding } from './text.js';

const MAX_BUTTONS = 5;
/** Leaves room on a button for a card and a result. */
const LONGEST_NAME = 20;

/** The cards that can be played, of which there are at most five, and then the discards. Never more than four rows. */
export function controls(view: View, scene: Scene): ControlRow<Move>[] {
  const { language, outcome, page } = scene;
  const moves = outcome ? [] : legalMoves(view);
  if (moves.length === 0) return [];
  const cards = playableCards(view);
  const aimed = cards.find((card) => targetPage(card) === page);
  if (aimed) return targetRows(view, aimed, playsOf(view, aimed), scene);
  const plays = cards.map((card): Control<Move> => {
    const [move, another] = playsOf(view, card);
    if (move && !another) return playButton(view, move, scene);
    return {
      tap: { page: targetPage(card) },
      label: `${labelOf(card, language)}…`,
      emoji: emojiOf(card),
      style: 'danger',
    };
  });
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

function targetPage(card: Card): string {
  return `target ${card}`;
}

function rivalLabel(seat: Seat, scene: Scene): string {
  // The names come escaped for the message, and a label has no Markdown.
  const letters = [...nameOf(seat, scene).replace(/\\(.)/g, '$1')];
  const name = letters.length > LONGEST_NAME ? [...letters.slice(0, LONGEST_NAME - 1), '…'] : letters;
  return `${name.join('')} (${letterOf(seat)})`;
}

/** The leader comes first. */
function targetRows(view: View, card: Card, attacks: readonly Move[], scene: Scene): ControlRow<Move>[] {
  const { language } = scene;
  const label = text(language, 'button-target', { card: labelOf(card, language) });
  const targets = attacks.map((move): Control<Move> => {
    const seat = targetOf(move, turnOf(view));
    const ending = endingOf(view, move);
    const rival = `${rivalLabel(seat, scene)} · ${standingOf(view.played, seat).total}`;
    return {
      tap: { move },
      label: withEnding(rival, ending, language),
      emoji: ending ? '🏁' : emojiOf(card),
      style: 'danger',
    };
  });
  return [
    { buttons: [{ tap: { page: targetPage(card) }, label, style: 'plain', disabled: true }] },
    { buttons: targets },
    { buttons: [{ tap: { page: 'cards' }, label: text(language, 'button-back'), style: 'plain' }] },
  ];
}

function playButton(view: View, move: Move, scene: Scene): Control<Move> {
  const { language } = scene;
  const ending = endingOf(view, move);
  // Beside a result there is no room for the name, and the target no longer matters.
  const rival = move.target === undefined || ending ? '' : ` → ${rivalLabel(move.target, scene)}`;
  const label = withEnding(labelOf(move.card, language) + rival, ending, language);
  if (ending) return { tap: { move }, label, emoji: '🏁', style: ending.result === 'loss' ? 'plain' : 'main' };
  return { tap: { move }, label, emoji: emojiOf(move.card), style: move.action === Action.ATTACK ? 'danger' : 'main' };
}

function discardButton(view: View, move: Move, language: Language): Control<Move> {
  return { tap: { move }, label: withEnding(move.card, endingOf(view, move), language), emoji: '🗑️', style: 'plain' };
}
