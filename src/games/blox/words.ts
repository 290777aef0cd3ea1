import { explain, type Language, nameOf, ofSeat, type Scene, SEATS, type Seat, type Words } from '../../sdk/index.js';
import { advice } from './advice.js';
import { controls } from './controls.js';
import { describeLastMove, describeMove, showCard } from './describe.js';
import { FULL_STOCK, makeOrigin, pieceOf, QUIET_LIMIT, QUIET_WARNING, ROWS, squaresOf } from './rules/board.js';
import { kindsNumbered } from './rules/cards.js';
import { makeDiagram, rowsOf } from './rules/diagram.js';
import { legalMoves, pointsOf } from './rules/legal.js';
import { seatShown } from './rules/parse-diagram.js';
import { Action, type BloxTypes, type Options, type View } from './rules/types.js';
import { helpText } from './text/help.js';
import { refusalText } from './text/refusals.js';
import { statusText } from './text/status.js';

const HEIGHTS = [1, 2, 3, 4] as const;

function terms(options: Options, language: Language): string[] {
  const { phases, position } = options;
  const text = statusText[language];
  const lines = [text.length(phases)];
  if (position) lines.push(text.imported(position.phase));
  if (seatShown(options) === 1) lines.push(text.challengerIsB);
  if (position?.hands.every(Boolean)) lines.push(text.handKnown);
  return lines;
}

function lastMove(view: View, scene: Scene): string {
  const { last } = view;
  const text = statusText[scene.language];
  const lines = [last ? describeLastMove(last, nameOf(last.seat, scene), scene.language) : text.opening(view.phase)];
  if (view.over) lines.push(view.quiet >= QUIET_LIMIT ? text.quietOver : text.lastPhaseOver);
  else if (last && last.phase !== view.phase) lines.push(text.newPhase(view.phase));
  return [...lines, ...countdown(view, scene)].join('\n');
}

function countdown(view: View, { language, outcome }: Scene): string[] {
  const left = QUIET_LIMIT - view.quiet;
  return view.over || outcome || left > QUIET_WARNING ? [] : [statusText[language].countdown(left)];
}

function score(view: View, scene: Scene): string {
  const [a, b] = view.stocks;
  const phase = statusText[scene.language].phase(view.phase, view.phases);
  const standing = `${nameOf(0, scene)} **${a.points}** – **${b.points}** ${nameOf(1, scene)}`;
  return view.over || scene.outcome ? standing : `${standing} · ${phase}`;
}

function hand(view: View, { language, outcome }: Scene): string {
  const cards = `**${statusText[language].yourCards}** ${(view.hand ?? []).map(showCard).join(' · ')}`;
  const hint = outcome ? undefined : hintFor(view, language);
  return hint ? `${cards}\n💡 ${hint}` : cards;
}

function hintFor(view: View, language: Language): string | undefined {
  const text = statusText[language];
  const [best] = legalMoves(view);
  if (!best) return undefined;
  if (best.action === Action.EXCHANGE) return text.hintOnlyExchange;
  const { blocks } = ofSeat(view.stocks, view.turn);
  if (blocks >= FULL_STOCK) return text.hintStockFull(blocks);
  const points = pointsOf(best.action, view.phase);
  if (points > 0) return text.hintBest(points);
  return kindsNumbered(view.hand ?? [], view.phase).length === 0 ? text.hintNoPay(view.phase) : undefined;
}

function heading(view: View, scene: Scene): string {
  const text = statusText[scene.language];
  const turn = view.over || scene.outcome ? text.over : text.toMove(nameOf(view.turn, scene));
  return `${text.phase(view.phase, view.phases)}. ${turn}`;
}

function stockLine(view: View, seat: Seat, scene: Scene): string {
  return statusText[scene.language].stock(`${nameOf(seat, scene)} (${pieceOf(seat)})`, ofSeat(view.stocks, seat));
}

function altText(view: View, scene: Scene): string {
  const text = statusText[scene.language];
  const where = (content: string): string => squaresOf(view.board, content).map(makeOrigin).join(', ');
  const players = SEATS.map((seat) => {
    const pieces = where(pieceOf(seat));
    return `${stockLine(view, seat, scene)}${pieces && text.piecesOn(pieces)}.`;
  });
  const towers = HEIGHTS.flatMap((height) => {
    const squares = where(String(height));
    return squares ? [text.towers(height, squares)] : [];
  });
  const cards = view.hand ? [`${text.yourCards} ${view.hand.join(', ')}.`] : [];
  return [`Blox. ${heading(view, scene)}`, ...cards, ...players, ...towers, ...countdown(view, scene)].join(' ');
}

function textBoard(view: View, scene: Scene): string {
  const grid = ['  1 2 3 4 5 6 7 8 9', ...rowsOf(view.board).map((squares, row) => `${ROWS[row]} ${squares}`)];
  return [heading(view, scene), stockLine(view, 0, scene), '```', ...grid, '```', stockLine(view, 1, scene)].join('\n');
}

export const words: Words<BloxTypes> = {
  title: () => 'Blox',
  help: (language) => helpText[language],
  terms,
  lastMove,
  score,
  hand,
  altText,
  textBoard,
  exported: makeDiagram,
  move: describeMove,
  refusal: (refusal, language) => explain(refusal, refusalText[language]),
  advice,
  controls,
};
