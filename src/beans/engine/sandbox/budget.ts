import { RESERVE, SPHERES_PER_PEOPLE, TURN_BUDGET } from '../constants.js';

/** QuickJS asks whether to go on once in this many steps of a sphere, so steps are charged in lumps. */
export const STEPS_PER_POLL = 10_000;
/** A turn may leave this much to the next, or the lumps would drain the reserve of a program that keeps to its budget. */
const MAX_CARRY = STEPS_PER_POLL * SPHERES_PER_PEOPLE;

/** A people's steps: a turn's overrun comes out of the reserve. */
export class Budget {
  #reserve = RESERVE;
  #left = TURN_BUDGET;
  #used = 0;

  get steps(): { used: number; reserveUsed: number } {
    return { used: this.#used, reserveUsed: Math.min(RESERVE, RESERVE - this.#reserve - Math.min(this.#left, 0)) };
  }

  get spent(): boolean {
    return this.#left + this.#reserve < 0;
  }

  startTurn(): void {
    if (this.#left < 0) this.#reserve += this.#left;
    this.#left = TURN_BUDGET + Math.min(Math.max(this.#left, 0), MAX_CARRY);
  }

  charge(steps: number): void {
    this.#left -= steps;
    this.#used += steps;
  }
}
