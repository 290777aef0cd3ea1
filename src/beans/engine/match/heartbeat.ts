/** The turn of the programs' start, before turn 0. */
export const START = -1;
const NOBODY = 7;
const PEOPLE_BITS = 3;

/** Whose program is running, and on which turn: one shared word, so that the two are always read together. */
export class Heartbeat {
  readonly #word: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(4)) {
    this.#word = new Int32Array(buffer);
  }

  /** With no people, the engine itself is at work. */
  beat(turn: number, people = NOBODY): void {
    Atomics.store(this.#word, 0, (turn << PEOPLE_BITS) | people);
  }

  read(): { turn: number; people: number | undefined } {
    const word = Atomics.load(this.#word, 0);
    const people = word & NOBODY;
    return { turn: word >> PEOPLE_BITS, people: people === NOBODY ? undefined : people };
  }
}
