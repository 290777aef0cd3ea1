import PQueue from 'p-queue';
import { holdBriefly } from '../../queues.js';

/** Enough to keep the processor busy while others wait on Discord, and few enough to leave it time to acknowledge. */
const AT_ONCE = 48;
const HOLD_MS = 1000;
/** With more than this waiting, the last could not be played in time to answer directly. */
const CROWD = 200;

/** Starts on interactions in order of arrival, a bounded number at a time. */
export class InteractionQueue {
  readonly #queue = new PQueue({ concurrency: AT_ONCE });
  readonly #unwarned = new Set<() => void>();

  /** `onCrowded` is called at most once, if the queue grows long while this work waits or holds a place. */
  async run(work: () => Promise<void>, onCrowded: () => void): Promise<void> {
    this.#unwarned.add(onCrowded);
    if (this.#queue.size >= CROWD) {
      for (const warn of this.#unwarned) warn();
      this.#unwarned.clear();
    }
    const started = await this.#queue.add(() => holdBriefly(work(), HOLD_MS));
    this.#unwarned.delete(onCrowded);
    await started.done;
  }
}
