import type { Random, Result, Rules, Seat, Viewer } from '../../../sdk/index.js';
import { accept, ofSeat, refuse, SEATS, withSeat } from '../../../sdk/index.js';
import { followUps, seatThatWon, turnOf, untried } from './battle.js';
import { makeMove, parseMove } from './notation.js';
import { arrange, placingMoves } from './placing.js';
import type { BattleshipTypes, Fleet, Move, Refusal, Shot, State, View } from './types.js';
import { Action } from './types.js';

const EMPTY: Fleet = { ships: [], ready: false, restarts: 0 };

const isPlacing = ({ harbours }: State): boolean => harbours.some(({ ready }) => !ready);

function waitingOn(state: State): Seat[] {
  if (isPlacing(state)) return SEATS.filter((seat) => !state.harbours[seat].ready);
  return seatThatWon(state) === undefined ? [turnOf(state)] : [];
}

export function legalMoves(view: View): Move[] {
  const { own, viewer } = view;
  if (!own || view.revealed) return [];
  if (view.placing) return own.ready ? [] : placingMoves(own);
  if (viewer !== turnOf(view) || seatThatWon(view) !== undefined) return [];
  const shots = ofSeat(view.shots, viewer);
  return [...new Set([...followUps(shots), ...untried(shots)])].map((at) => ({ action: Action.FIRE, at }));
}

function answer(state: State, seat: Seat, at: number): Shot {
  const ship = ofSeat(state.harbours, 1 - seat).ships.find((squares) => squares.includes(at));
  if (!ship) return { at, answer: 'miss' };
  const earlier = ofSeat(state.shots, seat).filter((shot) => ship.includes(shot.at));
  if (earlier.length + 1 < ship.length) return { at, answer: 'hit' };
  return state.nameSunk ? { at, answer: 'sunk', length: ship.length } : { at, answer: 'sunk' };
}

export function fire(state: State, seat: Seat, at: number): Result<State, Refusal> {
  if (isPlacing(state)) return refuse({ why: 'still-placing' });
  if (seat !== turnOf(state)) return refuse({ why: 'not-your-turn' });
  const shots = ofSeat(state.shots, seat);
  const shot = shots.find((earlier) => earlier.at === at);
  if (shot) return refuse({ why: 'already-fired', shot });
  return accept({ ...state, shots: withSeat(state.shots, seat, [...shots, answer(state, seat, at)]) });
}

function play(state: State, seat: Seat, move: Move, random: Random): Result<State, Refusal> {
  if (seatThatWon(state) !== undefined) return refuse({ why: 'over' });
  if (move.action === Action.FIRE) return fire(state, seat, move.at);
  const fleet = arrange(ofSeat(state.harbours, seat), move, random);
  return fleet.ok ? accept({ ...state, harbours: withSeat(state.harbours, seat, fleet.value) }) : fleet;
}

function view(state: State, viewer: Viewer): View {
  const shared = { viewer, nameSunk: state.nameSunk, placing: isPlacing(state), shots: state.shots };
  return viewer === 'spectator' ? shared : { ...shared, own: ofSeat(state.harbours, viewer) };
}

export const rules = {
  version: 1,
  seats: 2,
  setup: ({ nameSunk }) => ({ nameSunk, harbours: [EMPTY, EMPTY], shots: [[], []] }),
  waitingOn,
  legalMoves,
  play,
  // While fleets are placed there are no turns, and once placed they never move.
  appliesOutOfTurn: ({ why }) => why !== 'not-your-turn',
  // An answer, once heard, cannot be hidden again.
  takeback: { restore: (earlier) => earlier, onlyAgainstComputer: true },
  view,
  finalView: (state, viewer) => ({
    ...view(state, viewer),
    revealed: [state.harbours[0].ships, state.harbours[1].ships],
  }),
  outcome(state) {
    const winner = seatThatWon(state);
    return winner === undefined ? undefined : { ranks: SEATS.map((seat) => (seat === winner ? 1 : 2)) };
  },
  delivery: (_, after) => (isPlacing(after) ? 'private' : 'post'),
  makeMove,
  parseMove,
} satisfies Rules<BattleshipTypes>;
