import type { Language } from '../../sdk/index.js';
import { isReserve, makeOrigin } from './rules/board.js';
import { directionOf, numberOf } from './rules/cards.js';
import { endingOf, targetOf } from './rules/foresight.js';
import { pointsOf } from './rules/legal.js';
import { cardsOf } from './rules/play.js';
import {
  Action,
  type Card,
  type CardMove,
  type Direction,
  type LastMove,
  type Move,
  type Origin,
  type View,
} from './rules/types.js';
import { text, toward } from './text.js';

const ARROWS: Readonly<Record<Direction, string>> = { N: '⬆️', S: '⬇️', E: '➡️', W: '⬅️' };

export const EMOJI: Readonly<Record<Action, string>> = {
  [Action.EXCHANGE]: '🔄',
  [Action.BUILD]: '🏗️',
  [Action.DEMOLISH]: '💥',
  [Action.ADD]: '📥',
  [Action.KNOCKOFF]: '🥊',
  [Action.MOVE]: '👣',
  [Action.PAUSE]: '⏸️',
};

export function showCard(card: Card): string {
  return `${ARROWS[directionOf(card)]} ${card}`;
}

export function withCards(label: string, move: CardMove): string {
  return `${label} (${cardsOf(move).join(', ')})`;
}

function offerOf(view: View, move: Move, language: Language): string {
  return text(language, `offer-${move.action}`, { to: 'card' in move ? makeOrigin(targetOf(view, move)) : '' });
}

/** What a legal move achieves: "Demolish the tower on c3 (+1 point)". */
export function effectOf(view: View, move: Move, language: Language): string {
  const offer = offerOf(view, move, language);
  const points = pointsOf(move.action, view.phase);
  return points > 0 ? text(language, 'with-points', { offer, points }) : offer;
}

/** What it takes: "From a3, 2 squares south with S2, paying N1". */
export function meansOf(view: View, move: Move, language: Language): string {
  if (!('card' in move)) return text(language, 'cost-exchange');
  const { card } = move;
  if (move.action === Action.BUILD) return text(language, 'cost-build', { blocks: view.phase + 1, card });
  const journey = text(language, 'cost-journey', {
    from: startOf(move.from),
    squares: numberOf(card),
    toward: toward(directionOf(card), language),
    card,
  });
  return move.action === Action.DEMOLISH ? text(language, 'with-payment', { journey, pay: move.pay }) : journey;
}

function startOf(from: Origin): string {
  return isReserve(from) ? 'reserve' : makeOrigin(from);
}

/** "ends the game: you lose 6–7", for a move that does. */
export function endingText(view: View, move: Move, language: Language): string | undefined {
  const ending = endingOf(view, move);
  return ending && text(language, 'ending', { ...ending });
}

/** One short line. That a move ends the game matters more than its details, and takes their room. */
export function describeMove(view: View, move: Move, language: Language): string {
  const ending = endingText(view, move, language);
  if (ending) {
    const offer = offerOf(view, move, language);
    return text(language, 'with-ending', { move: 'card' in move ? withCards(offer, move) : offer, ending });
  }
  const effect = effectOf(view, move, language);
  return 'card' in move ? `${effect} ${briefMeans(move, language, String)}` : effect;
}

export function describeLastMove({ move, to, points }: LastMove, name: string, language: Language): string {
  const how = 'card' in move && to !== undefined && { to: makeOrigin(to), means: briefMeans(move, language, showCard) };
  const played = `${EMOJI[move.action]} ${text(language, `played-${move.action}`, { name, ...how })}`;
  return points > 0 ? text(language, 'last-move-scored', { played, points }) : text(language, 'last-move', { played });
}

function briefMeans(move: CardMove, language: Language, show: (card: Card) => string): string {
  const card = show(move.card);
  if (move.action === Action.BUILD || move.action === Action.ADD) return text(language, 'means-card', { card });
  const journey = text(language, 'means-journey', { from: startOf(move.from), card });
  return move.action === Action.DEMOLISH ? text(language, 'with-payment', { journey, pay: show(move.pay) }) : journey;
}
