import { type Result, unwrap } from '../result.js';
import type { GameTypes, Rules, Seat } from './contract.js';
import { Random } from './random.js';

/** A seat and its move in the game's short form. */
export type LoggedMove = readonly [seat: Seat, move: string];

/** All that is needed to play a match again. */
export interface History<T extends GameTypes = GameTypes> {
  readonly seed: string;
  readonly options: T['Options'];
  readonly moves: readonly LoggedMove[];
}

export function firstState<T extends GameTypes>(rules: Rules<T>, seed: string, options: T['Options']): T['State'] {
  return rules.setup(options, new Random(seed, 'setup'));
}

/** Plays with the chance that belongs to move number `played` (from 0) of the match that has this seed. */
export function nextState<T extends GameTypes>(
  rules: Rules<T>,
  { seed, played, state }: { readonly seed: string; readonly played: number; readonly state: T['State'] },
  seat: Seat,
  move: T['Move'],
): Result<T['State'], T['Refusal']> {
  return rules.play(state, seat, move, new Random(seed, played));
}

/** The first state, then the state after each move. */
export function* replay<T extends GameTypes>(
  rules: Rules<T>,
  { seed, options, moves }: History<T>,
): Generator<T['State']> {
  let state = firstState(rules, seed, options);
  yield state;
  for (const [played, [seat, text]] of moves.entries()) {
    const move = rules.parseMove(text);
    if (move === undefined) throw new Error(`Stored move ${played + 1} cannot be read`);
    state = unwrap(nextState(rules, { seed, played, state }, seat, move));
    yield state;
  }
}
