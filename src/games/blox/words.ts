import { type Language, nameOf, ofSeat, type Scene, SEATS, type Seat, type Words } from '../../sdk/index.js';
import { advice } from './advice.js';
import { controls } from './controls.js';
import { describeLastMove, describeMove, showCard } from './describe.js';
import { explainRefusal } from './refusals.js';
import { FULL_STOCK, makeOrigin, pieceOf, QUIET_LIMIT, QUIET_WARNING, ROWS, squaresOf } from './rules/board.js';
import { kindsNumbered } from './rules/cards.js';
import { makeDiagram, rowsOf } from './rules/diagram.js';
import { legalMoves, pointsOf } from './rules/legal.js';
import { seatShown } from './rules/parse-diagram.js';
import { Action, type BloxTypes, type Options, type View } from './rules/types.js';
import { text } from './text.js';

const HEIGHTS = [1, 2, 3, 4] as const;

function terms(options: Options, language: Language): string[] {
  const { phases, position } = options;
  const lines = [text(language, 'terms-length', { phases })];
  if (position) lines.push(text(language, 'terms-imported', { phase: position.phase }));
  if (seatShown(options) === 1) lines.push(text(language, 'terms-challenger-is-b'));
  if (position?.hands.every(Boolean)) lines.push(text(language, 'terms-hand-known'));
  return lines;
}

function lastMove(view: View, scene: Scene): string {
  const { language } = scene;
  const { last, phase } = view;
  const lines = [
    last ? describeLastMove(last, nameOf(last.seat, scene), language) : text(language, 'opening', { phase }),
  ];
  if (view.over && view.quiet >= QUIET_LIMIT) lines.push(text(language, 'quiet-over', { turns: QUIET_LIMIT }));
  else if (view.over) lines.push(text(language, 'last-phase-over'));
  else if (last && last.phase !== phase) lines.push(text(language, 'new-phase', { phase, height: phase + 1 }));
  return [...lines, ...countdown(view, scene)].join('\n');
}

function countdown(view: View, { language, outcome }: Scene): string[] {
  const left = QUIET_LIMIT - view.quiet;
  return view.over || outcome || left > QUIET_WARNING ? [] : [text(language, 'countdown', { turns: left })];
}

function score(view: View, scene: Scene): string {
  const [a, b] = view.stocks;
  const phase = text(scene.language, 'phase', { phase: view.phase, phases: view.phases });
  const standing = `${nameOf(0, scene)} **${a.points}** – **${b.points}** ${nameOf(1, scene)}`;
  return view.over || scene.outcome ? standing : `${standing} · ${phase}`;
}

function hand(view: View, { language, outcome }: Scene): string {
  const cards = `**${text(language, 'your-cards')}** ${(view.hand ?? []).map(showCard).join(' · ')}`;
  const hint = outcome ? undefined : hintFor(view, language);
  return hint ? `${cards}\n💡 ${hint}` : cards;
}

function hintFor(view: View, language: Language): string | undefined {
  const [best] = legalMoves(view);
  if (!best) return undefined;
  if (best.action === Action.EXCHANGE) return text(language, 'hint-only-exchange');
  const { blocks } = ofSeat(view.stocks, view.turn);
  if (blocks >= FULL_STOCK) return text(language, 'hint-stock-full', { blocks });
  const points = pointsOf(best.action, view.phase);
  if (points > 0) return text(language, 'hint-best', { points });
  return kindsNumbered(view.hand ?? [], view.phase).length === 0
    ? text(language, 'hint-no-pay', { phase: view.phase })
    : undefined;
}

function heading(view: View, scene: Scene): string {
  const { language } = scene;
  const turn =
    view.over || scene.outcome ? text(language, 'over') : text(language, 'to-move', { name: nameOf(view.turn, scene) });
  return `${text(language, 'phase', { phase: view.phase, phases: view.phases })}. ${turn}`;
}

function stockLine(view: View, seat: Seat, scene: Scene): string {
  const name = `${nameOf(seat, scene)} (${pieceOf(seat)})`;
  return text(scene.language, 'stock', { name, ...ofSeat(view.stocks, seat) });
}

function altText(view: View, scene: Scene): string {
  const { language } = scene;
  const where = (content: string): string => squaresOf(view.board, content).map(makeOrigin).join(', ');
  const players = SEATS.map((seat) => {
    const stock = stockLine(view, seat, scene);
    const squares = where(pieceOf(seat));
    return `${squares ? text(language, 'stock-and-pieces', { stock, squares }) : stock}.`;
  });
  const towers = HEIGHTS.flatMap((height) => {
    const squares = where(String(height));
    return squares ? [text(language, 'towers', { height, squares })] : [];
  });
  const title = `${text(language, 'title')}. ${heading(view, scene)}`;
  const cards = view.hand ? [`${text(language, 'your-cards')} ${view.hand.join(', ')}.`] : [];
  return [title, ...cards, ...players, ...towers, ...countdown(view, scene)].join(' ');
}

function textBoard(view: View, scene: Scene): string {
  const grid = ['  1 2 3 4 5 6 7 8 9', ...rowsOf(view.board).map((squares, row) => `${ROWS[row]} ${squares}`)];
  return [heading(view, scene), stockLine(view, 0, scene), '```', ...grid, '```', stockLine(view, 1, scene)].join('\n');
}

export const words: Words<BloxTypes> = {
  title: (language) => text(language, 'title'),
  help: (language) => text(language, 'help'),
  terms,
  lastMove,
  score,
  hand,
  altText,
  textBoard,
  exported: makeDiagram,
  move: describeMove,
  refusal: explainRefusal,
  advice,
  controls,
};
