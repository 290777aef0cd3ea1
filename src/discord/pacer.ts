import { setTimeout as delay } from 'node:timers/promises';

/** Lets callers through one at a time, evenly spaced, however many are waiting. */
export class Pacer {
  #tail: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(private readonly perSecond: number) {}

  /** Seconds that a newcomer would wait. */
  get backlog(): number {
    return this.#waiting / this.perSecond;
  }

  async turn(): Promise<void> {
    const mine = this.#tail;
    // Timed from each release, so that a stalled event loop cannot let several through at once.
    this.#tail = mine.then(() => delay(1000 / this.perSecond));
    this.#waiting++;
    await mine;
    this.#waiting--;
  }
}
