import { accept, defineGame, loadText, pictureOf, refuse } from '../../src/sdk/index.js';

const text = loadText(new URL('../../assets/template/locales', import.meta.url));

export const legalMoves = ({ total }) => ['1', '2', '3'].slice(0, 30 - total);

export function add(state, seat, move) {
  const turn = state.staying.find((other) => other > seat) ?? state.staying[0];
  return accept({ ...state, total: state.total + Number(move), last: move, turn });
}

/** A sound game in which the seats count up to 30, with any of its rules replaced. */
export function counting(rules = {}, rest = {}) {
  return defineGame({
    id: 'counting',
    text,
    draw: () => pictureOf(10, () => {}),
    rules: {
      setup: (_, random, seats) => ({
        total: 0,
        turn: 0,
        last: null,
        seats,
        staying: [...Array(seats).keys()],
        secret: random.below(1000),
      }),
      waitingOn: ({ total, turn }) => (total < 30 ? [turn] : []),
      legalMoves,
      play: (state, seat, move) => (legalMoves(state).includes(move) ? add(state, seat, move) : refuse({ why: 'no' })),
      outcome: ({ total, seats }) => (total < 30 ? undefined : { ranks: Array(seats).fill(1) }),
      ...rules,
    },
    ...rest,
  });
}
