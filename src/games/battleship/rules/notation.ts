import { columnOf, rowOf, SIDE } from './fleet.js';
import { Action, type Move } from './types.js';

export const ROWS = 'ABCDEFGHIJ';

export const makeSquare = (square: number): string => `${ROWS[rowOf(square)]}${columnOf(square) + 1}`;

export function parseSquare(text: string): number | undefined {
  if (!/^[A-J](10|[1-9])$/.test(text)) return undefined;
  return ROWS.indexOf(text.charAt(0)) * SIDE + Number(text.slice(1)) - 1;
}

export function makeMove(move: Move): string {
  if (move.action === Action.PLACE) return `${makeSquare(move.from)}-${makeSquare(move.to)}`;
  return move.action === Action.FIRE ? makeSquare(move.at) : move.action;
}

export function parseMove(text: string): Move | undefined {
  if (text === Action.RANDOM || text === Action.CLEAR || text === Action.READY) return { action: text };
  const squares = text.split('-').map(parseSquare);
  const [from, to] = squares;
  if (from === undefined) return undefined;
  if (squares.length === 1) return { action: Action.FIRE, at: from };
  return squares.length === 2 && to !== undefined ? { action: Action.PLACE, from, to } : undefined;
}
