import PQueue from 'p-queue';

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

/** Never rejects. It is on every turn's path, where p-timeout would record a stack trace that nobody reads. */
export function waitAtMost(work: Promise<unknown>, milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    const end = (): void => resolve(clearTimeout(timer));
    work.then(end, end);
  });
}

/** Keeps a place in a queue for `holdMs` at most. Longer work is waiting on something else, so the next may start. */
export async function holdBriefly(done: Promise<void>, holdMs: number): Promise<{ readonly done: Promise<void> }> {
  await waitAtMost(done, holdMs);
  return { done };
}
