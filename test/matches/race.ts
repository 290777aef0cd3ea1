import { maze } from '../../src/games/maze/index.js';
import { accept, refuse } from '../../src/result.js';
import { ranksOf } from '../../src/sdk/seats.js';

const GOAL = 9;

const racing = ({ scores, out }) => [...scores.keys()].filter((seat) => !out.includes(seat));
const isOver = (state) => racing(state).some((seat) => state.scores[seat] >= GOAL);

/** In rounds, everyone who remains takes 1 to 3 steps: in seat order, or all at once with `together`. */
function waitingOn(state) {
  const owing = isOver(state) ? [] : racing(state).filter((seat) => !state.moved.includes(seat));
  return state.together ? owing : owing.slice(0, 1);
}

const nextRound = (state) =>
  racing(state).every((seat) => state.moved.includes(seat)) ? { ...state, moved: [] } : state;

/** A game for two to six that is small enough to check by eye. `stride` is what a step is worth under these rules. */
export function race({ version = 1, stride = 1, playsOn = true } = {}) {
  const rules = {
    version,
    seats: 2,
    maxSeats: 6,
    setup: ({ together = false }, _, seats) => ({ together, scores: Array(seats).fill(0), moved: [], out: [] }),
    waitingOn,
    legalMoves: () => [1, 2, 3],
    play: (state, seat, steps) =>
      waitingOn(state).includes(seat)
        ? accept(
            nextRound({
              ...state,
              scores: state.scores.with(seat, state.scores[seat] + steps * stride),
              moved: [...state.moved, seat],
            }),
          )
        : refuse({ why: 'not-now' }),
    leave: playsOn ? (state, seat) => nextRound({ ...state, out: [...state.out, seat] }) : undefined,
    view: (state) => state,
    outcome: (state) =>
      isOver(state)
        ? { ranks: ranksOf(state.scores.map((score, seat) => (state.out.includes(seat) ? -1 : score))) }
        : undefined,
    delivery: (steps) => (steps === 0 ? 'pause' : 'post'),
    makeMove: String,
    parseMove: (text) => (/^[0-3]$/.test(text) ? Number(text) : undefined),
  };
  const score = ({ scores }, { names }) => scores.map((steps, seat) => `${names[seat]} ${steps}`).join(', ');
  const buttons = ['Pause', '1', '2', '3'].map((label, move) => ({ label, tap: { move } }));
  const words = {
    title: () => 'Race',
    terms: () => [],
    ...Object.fromEntries(
      ['lastMove', 'score', 'hand', 'altText', 'textBoard', 'exported'].map((name) => [name, score]),
    ),
    refusal: () => 'Not now.',
    controls: () => [{ buttons }],
  };
  const { picture } = maze.pictures.help('en');
  return { id: 'race', rules, words, pictures: { draw: () => picture } };
}
