import type { Seat } from '../../../sdk/index.js';
import { type Code, EXCHANGE } from './codes.js';
import { Engine, MAX_MOVES } from './engine.js';
import { describe } from './features.js';
import { Inputs } from './inputs.js';
import { CERTAIN, type Network } from './network.js';
import { Unseen } from './unseen.js';

/** Rates positions and moves for one seat, as log-odds of winning. It never looks at the other hand. A draw is even odds. */
export class Evaluator {
  /** Of the last position rated, unless its game was over. */
  readonly inputs = new Inputs();
  /** The final margin foreseen for the last position rated. */
  margin = 0;
  /** Of the move that `best` last returned. */
  bestOdds = 0;
  readonly #unseen = new Unseen();
  readonly #next = new Engine();
  readonly #moves = new Int32Array(MAX_MOVES);
  #seat: Seat = 0;

  constructor(readonly network: Network) {}

  /** Takes this seat's side, and counts the cards. `spent` is the copies of each kind that lie face up. */
  sit(engine: Engine, seat: Seat, spent: Uint8Array): void {
    this.#seat = seat;
    this.#unseen.reset(engine, seat, spent);
  }

  /** The opponent must be the one to move, unless the game is over. */
  odds(engine: Engine): number {
    const seat = this.#seat;
    if (engine.over) {
      this.margin = engine.points(seat) - engine.points(1 - seat);
      return CERTAIN * Math.sign(this.margin);
    }
    describe(engine, seat, this.#unseen, this.inputs);
    const odds = this.network.odds(this.inputs);
    this.margin = this.network.margin;
    // However wide the lead, a game that goes on ranks between one that is lost and one that is won.
    return Math.max(1 - CERTAIN, Math.min(CERTAIN - 1, odds));
  }

  oddsAfter(engine: Engine, code: Code): number {
    this.#next.copy(engine);
    this.#next.play(code);
    return this.odds(this.#next);
  }

  best(engine: Engine): Code {
    let best: Code = EXCHANGE;
    let highest = Number.NEGATIVE_INFINITY;
    for (let index = engine.generate(this.#moves) - 1; index >= 0; index--) {
      const code = this.#moves[index] as Code;
      const odds = this.oddsAfter(engine, code);
      if (odds > highest) {
        highest = odds;
        best = code;
      }
    }
    this.bestOdds = highest;
    return best;
  }
}
