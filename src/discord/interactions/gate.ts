/** Enough to keep the processor busy while others wait on Discord, and few enough to leave it time to acknowledge. */
const AT_ONCE = 48;
/** A job this long is waiting on something else, such as a computer's move, so the next one starts. */
const HOLD_MS = 1000;
/** With more than this waiting, the last could not be played in time to answer directly. */
const CROWD = 200;

/** Starts jobs in order of arrival, a bounded number at a time. */
export class Gate {
  readonly #waiting: (() => void)[] = [];
  readonly #unwarned = new Set<() => void>();
  #running = 0;

  /** `onCrowded` is called at most once, if the queue grows long while this job waits or holds a place. */
  async run(job: () => Promise<void>, onCrowded: () => void): Promise<void> {
    this.#unwarned.add(onCrowded);
    await this.#enter();
    let held = true;
    const release = (): void => {
      if (held) this.#leave();
      held = false;
      this.#unwarned.delete(onCrowded);
    };
    const timer = setTimeout(release, HOLD_MS);
    try {
      await job();
    } finally {
      clearTimeout(timer);
      release();
    }
  }

  async #enter(): Promise<void> {
    if (this.#running < AT_ONCE) return void this.#running++;
    if (this.#waiting.length >= CROWD) {
      for (const warn of this.#unwarned) warn();
      this.#unwarned.clear();
    }
    await new Promise<void>((start) => this.#waiting.push(start));
  }

  #leave(): void {
    const start = this.#waiting.shift();
    if (start) start();
    else this.#running--;
  }
}
