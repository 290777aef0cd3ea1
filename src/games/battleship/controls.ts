import { type Control, type ControlRow, capitalised, type Language, ofSeat, type Scene } from '../../sdk/index.js';
import { followUps, turnOf } from './rules/battle.js';
import { columnOf, rowOf, SIDE, shipBetween } from './rules/fleet.js';
import { legalMoves } from './rules/index.js';
import { makeSquare, parseSquare } from './rules/notation.js';
import { isFull } from './rules/placing.js';
import { Action, type Move, type Placement, type View } from './rules/types.js';
import { shipName, text } from './text.js';

const MAX_BUTTONS = 5;
const QUARTERS = ['↖️ A1 – E5', '↗️ A6 – E10', '↙️ F1 – J5', '↘️ F6 – J10'];

const quarterOf = (square: number): number =>
  (rowOf(square) < SIDE / 2 ? 0 : 2) + (columnOf(square) < SIDE / 2 ? 0 : 1);

function describePlacement({ from, to }: Placement, language: Language): string {
  const length = shipBetween(from, to)?.length ?? 0;
  const ship = shipName(length, language);
  return capitalised(text(language, 'move-place', { ship, length, from: makeSquare(from), to: makeSquare(to) }));
}

export function describeMove(view: View, move: Move, language: Language): string {
  switch (move.action) {
    case Action.PLACE:
      return describePlacement(move, language);
    case Action.RANDOM:
      if (view.own && isFull(view.own)) return text(language, 'move-reshuffle');
      return text(language, view.own?.ships.length ? 'move-random-rest' : 'move-random');
    case Action.FIRE:
      if (followUps(ofSeat(view.shots, turnOf(view))).includes(move.at)) return text(language, 'move-fire-beside');
      return text(language, 'move-fire');
    default:
      return text(language, `move-${move.action}`);
  }
}

/** A quarter of the grid is exactly what a menu holds. */
function quarterMenus(
  squares: number[],
  prompt: string,
  choice: (square: number) => Control<Move>,
): ControlRow<Move>[] {
  const sorted = [...new Set(squares)].sort((a, b) => a - b);
  return QUARTERS.map((name, quarter) => ({
    placeholder: `${name} · ${prompt}`,
    menu: sorted.filter((square) => quarterOf(square) === quarter).map(choice),
  })).filter(({ menu }) => menu.length > 0);
}

function firing(view: View, squares: number[], language: Language): ControlRow<Move>[] {
  const shot = (at: number): Control<Move> => ({ tap: { move: { action: Action.FIRE, at } }, label: makeSquare(at) });
  const likely = followUps(ofSeat(view.shots, turnOf(view))).slice(0, MAX_BUTTONS);
  const buttons = likely.map((at): Control<Move> => ({ ...shot(at), emoji: '🎯', style: 'main' }));
  return [...(buttons.length > 0 ? [{ buttons }] : []), ...quarterMenus(squares, text(language, 'move-fire'), shot)];
}

/** The end that the player has chosen for the next ship, if a ship can still start there. */
export function chosenEnd(view: View, { page = '' }: Scene): number | undefined {
  const end = parseSquare(page);
  return end !== undefined && placementsFrom(view, end).length > 0 ? end : undefined;
}

export function placementsFrom(view: View, end: number): Placement[] {
  return legalMoves(view).flatMap((move) => (move.action === Action.PLACE && move.from === end ? [move] : []));
}

function arrowOf({ from, to }: Placement): string {
  if (rowOf(from) === rowOf(to)) return to > from ? '➡️' : '⬅️';
  return to > from ? '⬇️' : '⬆️';
}

function otherEnds(view: View, end: number, language: Language): ControlRow<Move>[] {
  const menu = placementsFrom(view, end).map((move) => ({
    tap: { move },
    label: describeMove(view, move, language),
    emoji: arrowOf(move),
  }));
  return [
    { menu, placeholder: text(language, 'menu-other-end', { from: makeSquare(end) }) },
    { buttons: [{ tap: { page: '' }, label: text(language, 'button-back'), style: 'plain' }] },
  ];
}

const EMOJI = { [Action.READY]: '⚓', [Action.RANDOM]: '🎲', [Action.CLEAR]: '🧹' };

function placing(view: View, moves: readonly Move[], language: Language): ControlRow<Move>[] {
  const buttons = moves.flatMap((move, index): Control<Move>[] => {
    if (move.action === Action.PLACE || move.action === Action.FIRE) return [];
    const label = describeMove(view, move, language);
    return [{ tap: { move }, label, emoji: EMOJI[move.action], style: index === 0 ? 'main' : 'plain' }];
  });
  const ends = moves.flatMap((move) => (move.action === Action.PLACE ? [move.from] : []));
  const open = (end: number): Control<Move> => ({ tap: { page: makeSquare(end) }, label: makeSquare(end) });
  return [{ buttons }, ...quarterMenus(ends, text(language, 'menu-first-end'), open)];
}

export function controls(view: View, scene: Scene): ControlRow<Move>[] {
  const end = chosenEnd(view, scene);
  if (end !== undefined) return otherEnds(view, end, scene.language);
  const moves = legalMoves(view);
  if (moves.length === 0) return [];
  if (view.placing) return placing(view, moves, scene.language);
  const squares = moves.flatMap((move) => (move.action === Action.FIRE ? [move.at] : []));
  return firing(view, squares, scene.language);
}
