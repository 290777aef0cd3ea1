import { type Result, unwrap } from '../result.js';
import type { GameTypes, Rules, Seat } from './contract.js';
import { Random } from './random.js';

/** A seat, its move in the game's short form, and when it was played, if that is known. */
export type LoggedMove = readonly [seat: Seat, move: string, at?: number];

/** The logged move of a seat that leaves. No game's move can look like it, since those have no `:`. */
export const LEFT = ':left';

/** The logged move of a seat whose last turn is taken back, with all that followed it. */
export const TAKEN_BACK = ':back';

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

/** A move that was not private, and has not been taken back. */
interface Turn<T extends GameTypes> {
  readonly seat: Seat;
  readonly before: T['State'];
}

/** Plays a match again, and keeps the turns that can be taken back. */
class Replay<T extends GameTypes> {
  state: T['State'];
  #turns: Turn<T>[] = [];
  #played = 0;

  constructor(
    private readonly rules: Rules<T>,
    private readonly history: History<T>,
  ) {
    this.state = firstState(rules, history.seed, history.options, history.seats);
  }

  play([seat, text]: LoggedMove): T['State'] {
    const { rules } = this;
    const position = { seed: this.history.seed, played: this.#played, state: this.state };
    if (text === LEFT) {
      this.state = stateAfterLeaving(rules, position, seat);
      // Going back further would seat them again.
      this.#turns = [];
    } else if (text === TAKEN_BACK) {
      if (!this.takeBack(seat)) throw new Error(`Stored move ${this.#played + 1} takes back nothing`);
    } else {
      const move = rules.parseMove(text);
      if (move === undefined) throw new Error(`Stored move ${this.#played + 1} cannot be read`);
      this.state = unwrap(nextState(rules, position, seat, move));
      if (rules.delivery(move, this.state) !== 'private') this.#turns.push({ seat, before: position.state });
    }
    this.#played++;
    return this.state;
  }

  /** Gives the seat of each turn that it undoes. */
  takeBack(seat: Seat): Seat[] | undefined {
    const index = this.#turns.findLastIndex((turn) => turn.seat === seat);
    const turn = this.#turns[index];
    if (!turn || !this.rules.takeback) return undefined;
    this.state = this.rules.takeback.restore(turn.before, new Random(this.history.seed, this.#played));
    return this.#turns.splice(index).map((undone) => undone.seat);
  }
}

/** The first state, then the state after each move. */
export function* replay<T extends GameTypes>(rules: Rules<T>, history: History<T>): Generator<T['State']> {
  const match = new Replay(rules, history);
  yield match.state;
  for (const logged of history.moves) yield match.play(logged);
}

/** What taking back this seat's last turn would leave, and whose turns it would undo. Nothing, if it has none. */
export function afterTakeback<T extends GameTypes>(
  rules: Rules<T>,
  history: History<T>,
  seat: Seat,
): { readonly state: T['State']; readonly undone: readonly Seat[] } | undefined {
  const match = new Replay(rules, history);
  for (const logged of history.moves) match.play(logged);
  const undone = match.takeBack(seat);
  return undone && { state: match.state, undone };
}
