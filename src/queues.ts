import PQueue from 'p-queue';
import pTimeout from 'p-timeout';

/**
 * A queue for each key, kept only while it has work. With each feeding one shared queue, the keys are served in turn,
 * since none holds more than `concurrency` places there.
 */
export class KeyedQueues {
  readonly #queues = new Map<string, PQueue>();

  constructor(private readonly concurrency = 1) {}

  run<Value>(key: string, task: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    let queue = this.#queues.get(key);
    if (!queue) {
      queue = new PQueue({ concurrency: this.concurrency });
      this.#queues.set(key, queue);
      queue.once('idle', () => this.#queues.delete(key));
    }
    return queue.add(task, { signal });
  }

  async idle(): Promise<void> {
    while (this.#queues.size > 0) await Promise.all([...this.#queues.values()].map((queue) => queue.onIdle()));
  }
}

/** Keeps a place in a queue for `holdMs` at most. Longer work is waiting on something else, so the next may start. */
export async function holdBriefly(done: Promise<void>, holdMs: number): Promise<{ readonly done: Promise<void> }> {
  await pTimeout(Promise.allSettled([done]), { milliseconds: holdMs, message: false });
  return { done };
}
