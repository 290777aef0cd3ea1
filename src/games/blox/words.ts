import type { Language } from '../../i18n/catalogue.js';
import type { Scene, Seat, Words } from '../../sdk/contract.js';
import { nameOf, ofSeat, SEATS } from '../../sdk/seats.js';
import { explain } from '../../sdk/wording.js';
import { FULL_STOCK, makeOrigin, pieceOf, QUIET_LIMIT, QUIET_WARNING, ROWS, squaresOf } from './board.js';
import { kindsNumbered } from './cards.js';
import { controls } from './controls.js';
import { describeMove, describePlayed, showCard } from './describe.js';
import { makeDiagram, rowsOf } from './diagram.js';
import { legalMoves, pointsOf } from './legal.js';
import { helpText, refusalText, tableText } from './text/index.js';
import { Action, type BloxTypes, type Options, type View } from './types.js';

const HEIGHTS = [1, 2, 3, 4] as const;

function terms({ phases, position }: Options, language: Language): string[] {
  const text = tableText[language];
  const lines = [text.length(phases)];
  if (position) lines.push(text.imported(position.phase));
  if (position?.hands[1]) lines.push(text.handKnown);
  return lines;
}

function lastMove(view: View, scene: Scene): string {
  const { last } = view;
  const text = tableText[scene.language];
  const lines = [last ? describePlayed(last, nameOf(last.seat, scene), scene.language) : text.opening(view.phase)];
  if (view.over) lines.push(view.quiet >= QUIET_LIMIT ? text.quietOver : text.lastPhaseOver);
  else if (last && last.phase !== view.phase) lines.push(text.newPhase(view.phase));
  return [...lines, ...countdown(view, scene)].join('\n');
}

function countdown(view: View, { language, outcome }: Scene): string[] {
  const left = QUIET_LIMIT - view.quiet;
  return view.over || outcome || left > QUIET_WARNING ? [] : [tableText[language].countdown(left)];
}

function score(view: View, scene: Scene): string {
  const [a, b] = view.stocks;
  const phase = tableText[scene.language].phase(view.phase, view.phases);
  const standing = `${nameOf(0, scene)} **${a.points}** – **${b.points}** ${nameOf(1, scene)}`;
  return view.over || scene.outcome ? standing : `${standing} · ${phase}`;
}

function hand(view: View, { language, outcome }: Scene): string {
  const cards = `**${tableText[language].yourCards}** ${(view.hand ?? []).map(showCard).join(' · ')}`;
  const hint = outcome ? undefined : hintFor(view, language);
  return hint ? `${cards}\n💡 ${hint}` : cards;
}

function hintFor(view: View, language: Language): string | undefined {
  const text = tableText[language];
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
  const text = tableText[scene.language];
  const turn = view.over || scene.outcome ? text.over : text.toMove(nameOf(view.turn, scene));
  return `${text.phase(view.phase, view.phases)}. ${turn}`;
}

function stockLine(view: View, seat: Seat, scene: Scene): string {
  return tableText[scene.language].stock(`${nameOf(seat, scene)} (${pieceOf(seat)})`, ofSeat(view.stocks, seat));
}

function altText(view: View, scene: Scene): string {
  const text = tableText[scene.language];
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
  controls,
};
