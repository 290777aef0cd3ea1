import { accept, defineGame, drawText, loadText, pictureOf, refuse } from '../../src/sdk/index.js';

export const text = loadText(new URL('locales', import.meta.url));

/** A game that gives nothing but rules, a picture and text. */
export function pebbles({ most = 3, rules = {}, ...more } = {}) {
  return defineGame({
    id: 'pebbles',
    text,
    rules: {
      setup: ({ heap = 5 }, _, seats) => ({ left: heap, turn: 0, seats }),
      waitingOn: ({ left, turn }) => (left > 0 ? [turn] : []),
      legalMoves: ({ left }) => Array.from({ length: Math.min(most, left) }, (_, index) => String(index + 1)),
      play: ({ left, seats }, seat, move) =>
        Number(move) <= left
          ? accept({ left: left - Number(move), turn: (seat + 1) % seats, seats })
          : refuse({ why: 'too-many', left }),
      outcome: ({ left, turn, seats }) =>
        left > 0 ? undefined : { ranks: [[1], [2, 1], [1, 2]][seats > 1 ? turn + 1 : 0] },
      ...rules,
    },
    draw: ({ left }) => pictureOf(100, (context) => drawText(context, String(left), 360, 50, { size: 60 })),
    ...more,
  });
}
