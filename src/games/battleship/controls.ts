import { type Control, type ControlRow, capitalised, type Language, type Scene } from '../../sdk/index.js';
import { aimingControls, backRow, ownShots } from './aiming.js';
import { followUps } from './rules/battle.js';
import { columnOf, rowOf, SIDE, shipBetween } from './rules/fleet.js';
import { legalMoves } from './rules/index.js';
import { couldWin } from './rules/last-square.js';
import { makeSquare, parseSquare } from './rules/notation.js';
import { isFull } from './rules/placing.js';
import { Action, type Move, type Placement, type Shot, type View } from './rules/types.js';
import { shipName, text } from './text.js';

const QUARTERS = ['↖️ A1 – E5', '↗️ A6 – E10', '↙️ F1 – J5', '↘️ F6 – J10'];

const quarterOf = (square: number): number =>
  (rowOf(square) < SIDE / 2 ? 0 : 2) + (columnOf(square) < SIDE / 2 ? 0 : 1);

function describePlacement({ from, to }: Placement, language: Language): string {
  const length = shipBetween(from, to)?.length ?? 0;
  const ship = shipName(length, language);
  return capitalised(text(language, 'move-place', { ship, length, from: makeSquare(from), to: makeSquare(to) }));
}

function describeShot(shots: readonly Shot[], at: number, language: Language): string {
  if (couldWin(shots, at)) return text(language, 'move-fire-to-win');
  return text(language, followUps(shots).includes(at) ? 'move-fire-beside' : 'move-fire');
}

export function describeMove(view: View, move: Move, language: Language): string {
  switch (move.action) {
    case Action.PLACE:
      return describePlacement(move, language);
    case Action.RANDOM:
      if (view.own && isFull(view.own)) return text(language, 'move-reshuffle');
      return text(language, view.own?.ships.length ? 'move-random-rest' : 'move-random');
    case Action.FIRE:
      return describeShot(ownShots(view), move.at, language);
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
  return [{ menu, placeholder: text(language, 'menu-other-end', { from: makeSquare(end) }) }, backRow(language)];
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
  return view.placing ? placing(view, moves, scene.language) : aimingControls(view, scene);
}
