import { accept, plainCode, type Result, refuse, type Typed } from '../../sdk/index.js';
import { makeSquare, parseSquare } from './rules/notation.js';
import { Action, type Move, type Refusal } from './rules/types.js';

/** A letter and a number, in either order and any case, whatever spaces or punctuation come with them. */
export function readSquare(text: string): number | undefined {
  const parts = plainCode(text)
    .toUpperCase()
    .match(/\p{N}+|\p{L}+/gu);
  // Digits sort before letters.
  const [number, letter] = parts?.length === 2 ? parts.toSorted() : [];
  return parseSquare(`${letter}${number?.replace(/^0/, '')}`);
}

function squareIn(typed: Typed, option: string): Result<number, Refusal> {
  const square = readSquare(typed[option] ?? '');
  return square === undefined ? refuse({ why: 'bad-square', option }) : accept(square);
}

/** Turns a command's options into a move, which the rules have yet to judge. */
export function readMove(action: Action, typed: Typed): Result<Move, Refusal> {
  if (action === Action.FIRE) {
    const at = squareIn(typed, 'at');
    return at.ok ? accept({ action, at: at.value }) : at;
  }
  if (action !== Action.PLACE) return accept({ action });
  const from = squareIn(typed, 'from');
  if (!from.ok) return from;
  const to = squareIn(typed, 'to');
  return to.ok ? accept({ action, from: from.value, to: to.value }) : to;
}

/** The options that `readMove` turns back into this move. */
export function typedForm(move: Move): Readonly<Record<string, string>> {
  if (move.action === Action.PLACE) return { from: makeSquare(move.from), to: makeSquare(move.to) };
  return move.action === Action.FIRE ? { at: makeSquare(move.at) } : {};
}
