/** Enough to keep the processor busy while others wait on Discord, and few enough to leave it time to acknowledge. */
const AT_ONCE = 48;
/** A job this long is waiting on something else, such as a computer's move, so the next one starts. */
const HOLD_MS = 1000;
/** With more than this waiting, the last could not be played in time to answer directly. */
const CROWD = 200;

interface Waiter {
  start(): void;
  onCrowded(): void;
}

/** Starts jobs in order of arrival, a bounded number at a time. */
export class Gate {
  readonly #waiting = new Set<Waiter>();
  readonly #unwarned = new Set<Waiter>();
  #running = 0;

  /** `onCrowded` is called at most once, before the job starts, if the queue grows long. */
  async run(job: () => Promise<void>, onCrowded: () => void): Promise<void> {
    if (this.#running < AT_ONCE) this.#running++;
    else await new Promise<void>((start) => this.#join({ start, onCrowded }));
    let held = true;
    const release = (): void => {
      if (held) this.#next();
      held = false;
    };
    const timer = setTimeout(release, HOLD_MS);
    try {
      await job();
    } finally {
      clearTimeout(timer);
      release();
    }
  }

  #join(waiter: Waiter): void {
    this.#waiting.add(waiter);
    this.#unwarned.add(waiter);
    if (this.#waiting.size <= CROWD) return;
    for (const each of this.#unwarned) each.onCrowded();
    this.#unwarned.clear();
  }

  #next(): void {
    const [first] = this.#waiting;
    if (!first) return void this.#running--;
    this.#waiting.delete(first);
    this.#unwarned.delete(first);
    first.start();
  }
}
