import { RESERVE, TURN_BUDGET } from '../constants.js';

/** A people's steps: what a turn leaves is lost, and what it overruns comes out of the reserve. */
export class Budget {
  #reserve = RESERVE;
  #used = 0;

  get spent(): boolean {
    return this.#used > TURN_BUDGET + this.#reserve;
  }

  startTurn(): void {
    this.#reserve -= Math.max(0, this.#used - TURN_BUDGET);
    this.#used = 0;
  }

  charge(steps: number): void {
    this.#used += steps;
  }
}
