import { type Result, unwrap } from '../result.js';
import type { GameTypes, Rules, Seat } from './contract.js';
import { Random } from './random.js';

/** A seat, its move in the game's short form, and when it was played, if that is known. */
export type LoggedMove = readonly [seat: Seat, move: string, at?: number];

/** The logged move of a seat that leaves. No game's move can look like it, since those have no `:`. */
export const LEFT = ':left';

/** All that is needed to play a match again. */
export interface History<T extends GameTypes = GameTypes> {
  readonly seed: string;
  readonly options: T['Options'];
  /** The fewest that the rules allow, unless given. */
  readonly seats?: number;
  readonly moves: readonly LoggedMove[];
}

/** A state, and what decides the chance of the next move: the match's seed, and how many moves it has had. */
interface Position<T extends GameTypes> {
  readonly seed: string;
  readonly played: number;
  readonly state: T['State'];
}

export function firstState<T extends GameTypes>(
  rules: Rules<T>,
  seed: string,
  options: T['Options'],
  seats = rules.seats,
): T['State'] {
  return rules.setup(options, new Random(seed, 'setup'), seats);
}

export function nextState<T extends GameTypes>(
  rules: Rules<T>,
  { seed, played, state }: Position<T>,
  seat: Seat,
  move: T['Move'],
): Result<T['State'], T['Refusal']> {
  return rules.play(state, seat, move, new Random(seed, played));
}

export function stateAfterLeaving<T extends GameTypes>(
  rules: Rules<T>,
  { seed, played, state }: Position<T>,
  seat: Seat,
): T['State'] {
  if (!rules.leave) throw new Error('These rules do not play on when a seat leaves');
  return rules.leave(state, seat, new Random(seed, played));
}

function stateAfter<T extends GameTypes>(rules: Rules<T>, position: Position<T>, [seat, text]: LoggedMove): T['State'] {
  if (text === LEFT) return stateAfterLeaving(rules, position, seat);
  const move = rules.parseMove(text);
  if (move === undefined) throw new Error(`Stored move ${position.played + 1} cannot be read`);
  return unwrap(nextState(rules, position, seat, move));
}

/** The first state, then the state after each move. */
export function* replay<T extends GameTypes>(
  rules: Rules<T>,
  { seed, options, seats, moves }: History<T>,
): Generator<T['State']> {
  let state = firstState(rules, seed, options, seats);
  yield state;
  for (const [played, logged] of moves.entries()) {
    state = stateAfter(rules, { seed, played, state }, logged);
    yield state;
  }
}
