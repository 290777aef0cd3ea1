import { type Language, nameOf, ofSeat, type Scene, SEATS, type Seat, type Words } from '../../sdk/index.js';
import { advice } from './advice.js';
import { controls } from './controls.js';
import { describeLastMove, describeMove, showCard } from './describe.js';
import { notesOn, spentLine } from './notes.js';
import { describePreview, previewed } from './preview.js';
import { explainRefusal } from './refusals.js';
import { makeOrigin, pieceOf, QUIET_LIMIT, QUIET_WARNING, ROWS, squaresOf } from './rules/board.js';
import { makeDiagram, rowsOf } from './rules/diagram.js';
import { demolitionsLeft } from './rules/foresight.js';
import { seatShown } from './rules/parse-diagram.js';
import type { BloxTypes, Options, View } from './rules/types.js';
import { text } from './text.js';

const HEIGHTS = [1, 2, 3, 4] as const;
const ALT_TEXT_LIMIT = 1024;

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

function hand(view: View, scene: Scene): string {
  const { language } = scene;
  const cards = `**${text(language, 'your-cards')}** ${(view.hand ?? []).map(showCard).join(' · ')}`;
  if (scene.outcome || previewed(view, scene)) return cards;
  return [cards, ...notesOn(view, language).map(({ emoji, line }) => `${emoji} ${line}`)].join('\n');
}

/** What the private picture adds to the board, beside the cards. */
function privateFacts(view: View, scene: Scene): string[] {
  if (!view.hand || scene.outcome) return [];
  const { language } = scene;
  const move = previewed(view, scene);
  if (move) return [text(language, 'previewed', { move: describeMove(view, move, language) })];
  return [...notesOn(view, language).map(({ line }) => line), ...spentLine(view, language)];
}

function demolitionsLine(view: View, { language, outcome }: Scene): string[] {
  return view.over || outcome ? [] : [text(language, 'demolitions-left', demolitionsLeft(view))];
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
  const position = [...players, ...towers, ...demolitionsLine(view, scene), ...countdown(view, scene)];
  // On a crowded board, the position comes before what can be worked out from it.
  return [[title, ...cards, ...position].join(' '), ...privateFacts(view, scene)].reduce((all, fact) =>
    all.length + fact.length < ALT_TEXT_LIMIT ? `${all} ${fact}` : all,
  );
}

function textBoard(view: View, scene: Scene): string {
  const grid = ['  1 2 3 4 5 6 7 8 9', ...rowsOf(view.board).map((squares, row) => `${ROWS[row]} ${squares}`)];
  const table = [stockLine(view, 0, scene), '```', ...grid, '```', stockLine(view, 1, scene)];
  // The other private facts are in the hand's own text.
  const spent = view.hand && !scene.outcome ? spentLine(view, scene.language) : [];
  return [heading(view, scene), ...table, ...demolitionsLine(view, scene), ...spent].join('\n');
}

export const words: Words<BloxTypes> = {
  title: (language) => text(language, 'title'),
  help: (language) => text(language, 'help'),
  summary: (language) => text(language, 'summary'),
  terms,
  lastMove,
  score,
  hand,
  altText,
  textBoard,
  exported: makeDiagram,
  move: describeMove,
  preview: describePreview,
  refusal: explainRefusal,
  advice,
  controls,
};
