import { type Control, type ControlRow, type Language, ofSeat, type Scene } from '../../sdk/index.js';
import { AREAS, type Area, areaName, openArea } from './areas.js';
import { followUps, seatThatWon, turnOf } from './rules/battle.js';
import { winningSquares } from './rules/last-square.js';
import { makeSquare } from './rules/notation.js';
import { Action, type Move, type Shot, type View } from './rules/types.js';
import { text } from './text.js';

const MAX_BUTTONS = 5;

export function isAiming(view: View, { outcome }: Scene): boolean {
  return !view.placing && !view.revealed && !outcome && view.viewer === turnOf(view) && seatThatWon(view) === undefined;
}

/** Those of the player to fire. */
export const ownShots = (view: View): readonly Shot[] => ofSeat(view.shots, turnOf(view));

/** The squares that have a button before any area is opened. */
export function shortcuts(shots: readonly Shot[]): number[] {
  return [...new Set([...winningSquares(shots), ...followUps(shots)])].slice(0, MAX_BUTTONS);
}

function shotButton(at: number): Control<Move> {
  return { tap: { move: { action: Action.FIRE, at } }, label: makeSquare(at), style: 'main' };
}

export function backRow(language: Language): ControlRow<Move> {
  return { buttons: [{ tap: { page: '' }, label: text(language, 'button-back'), style: 'plain' }] };
}

/** A square already tried keeps its place, so that the buttons lie as the squares do. */
function squareRows({ rows }: Area, shots: readonly Shot[], winning: readonly number[]): ControlRow<Move>[] {
  const button = (at: number): Control<Move> => {
    const answer = shots.find((shot) => shot.at === at)?.answer;
    if (answer) return { ...shotButton(at), style: answer === 'miss' ? 'plain' : 'danger', disabled: true };
    return { ...shotButton(at), ...(winning.includes(at) && { emoji: '🏁' }) };
  };
  return rows.map((row) => ({ buttons: row.map(button) }));
}

function areaButton(area: Area, shots: readonly Shot[]): Control<Move> {
  const disabled = area.rows.flat().every((square) => shots.some(({ at }) => at === square));
  return { tap: { page: area.id }, label: areaName(area), emoji: area.emoji, style: 'plain', disabled };
}

/** An area, then a square. No menu is used, since opening one is a tap of its own. */
export function aimingControls(view: View, scene: Scene): ControlRow<Move>[] {
  const shots = ownShots(view);
  const winning = winningSquares(shots);
  const area = openArea(scene);
  if (area) return [...squareRows(area, shots, winning), backRow(scene.language)];
  const buttons = shortcuts(shots).map((at) => ({ ...shotButton(at), emoji: winning.includes(at) ? '🏁' : '🎯' }));
  return [
    ...(buttons.length > 0 ? [{ buttons }] : []),
    ...AREAS.map((pair) => ({ buttons: pair.map((each) => areaButton(each, shots)) })),
  ];
}
