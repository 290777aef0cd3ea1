import { rules } from '../../src/games/battleship/rules/index.js';
import { unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';

/** Every ship touches the next, along the top left corner. */
export const STACKED = ['A1-A5', 'B1-B4', 'C1-C3', 'D1-D3', 'E1-E2'];
export const SCATTERED = ['J10-F10', 'H2-H5', 'B7-D7', 'J1-J3', 'F4-F5'];

export const attempt = (state, seat, text) => rules.play(state, seat, rules.parseMove(text), new Random(text));
export const after = (state, seat, texts) => texts.reduce((now, text) => unwrap(attempt(now, seat, text)), state);
export const empty = (nameSunk = false) => rules.setup({ nameSunk });

export function battle(nameSunk = false, target = STACKED) {
  return after(after(empty(nameSunk), 0, [...SCATTERED, 'ready']), 1, [...target, 'ready']);
}

/** Seat 0 fires at these squares, and seat 1 answers each but the last by working down from A1. */
export function volley(state, squares) {
  return squares.reduce((now, square, index) => {
    const answered = index === 0 ? now : unwrap(rules.play(now, 1, { action: 'fire', at: index - 1 }));
    return after(answered, 0, [square]);
  }, state);
}
