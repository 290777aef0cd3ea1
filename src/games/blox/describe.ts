import type { Language } from '../../sdk/index.js';
import { isReserve, makeOrigin, squareAfter } from './rules/board.js';
import { directionOf, numberOf } from './rules/cards.js';
import { pointsOf } from './rules/legal.js';
import { Action, type Card, type Direction, type LastMove, type Move, type View } from './rules/types.js';
import { moveText } from './text/moves.js';
import { units } from './text/units.js';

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

/** What a legal move achieves: "Demolish the tower on c3 (+1 point)". */
export function effectOf(view: View, move: Move, language: Language): string {
  const to = 'from' in move ? squareAfter(move.from, view.turn, move.card) : 'at' in move ? move.at : undefined;
  const effect = moveText[language].offer[move.action](to === undefined ? '' : makeOrigin(to));
  const points = pointsOf(move.action, view.phase);
  return points > 0 ? `${effect} (+${units[language].points(points)})` : effect;
}

/** What it takes: "From a3, 2 squares south with S2, paying N1". */
export function meansOf(view: View, move: Move, language: Language): string {
  const text = moveText[language];
  if (!('card' in move)) return text.exchangeCost;
  if (move.action === Action.BUILD) return text.buildCost(view.phase + 1, move.card);
  const { squares, toward } = units[language];
  return [
    isReserve(move.from) ? text.fromReserve : text.from(makeOrigin(move.from)),
    `${squares(numberOf(move.card))} ${toward[directionOf(move.card)]} ${text.withCard(move.card)}`,
    ...(move.action === Action.DEMOLISH ? [text.paying(move.pay)] : []),
  ].join(', ');
}

/** Both in one short line. */
export function describeMove(view: View, move: Move, language: Language): string {
  const effect = effectOf(view, move, language);
  return 'card' in move ? `${effect} ${briefMeans(move, language, String)}` : effect;
}

export function describeLastMove({ move, to, points }: LastMove, name: string, language: Language): string {
  const text = moveText[language];
  const who = `${EMOJI[move.action]} **${name}**`;
  if (!('card' in move) || to === undefined) return `${who} ${text.exchanged}.`;
  const deed = `${text.played[move.action](makeOrigin(to))} ${briefMeans(move, language, showCard)}`;
  return `${who} ${deed}${points > 0 ? text.scored(points) : ''}.`;
}

function briefMeans(move: Extract<Move, { card: Card }>, language: Language, show: (card: Card) => string): string {
  const text = moveText[language];
  const card = text.withCard(show(move.card));
  if (move.action === Action.BUILD || move.action === Action.ADD) return card;
  const journey = `${isReserve(move.from) ? text.cameFromReserve : text.cameFrom(makeOrigin(move.from))} ${card}`;
  return move.action === Action.DEMOLISH ? `${journey}, ${text.paying(show(move.pay))}` : journey;
}
