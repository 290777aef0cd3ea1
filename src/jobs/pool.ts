import { Tinypool } from 'tinypool';
import type { Progress } from '../beans/engine/contract.js';
import { packagePath } from '../package.js';
import { type Input, type Job, type Jobs, JobsBusy, type Output, type RunOptions, type Tasks } from './types.js';

const IDLE_MS = 30_000;
/** A worker has no use for the token or the store's address. */
const INHERITED = ['PATH', 'SystemRoot', 'LD_LIBRARY_PATH', 'CANVAS_BACKEND'];

export interface PoolOptions {
  /** How many tasks run at once. */
  readonly threads: number;
  /** How many more may wait for their turn. */
  readonly maxWaiting: number;
}

/**
 * Runs tasks away from the main thread, first come first served. Each worker is a tinypool of one, and the queue is
 * kept here: tinypool's own stalls when its last worker is stopped or dies.
 */
export class Pool implements Jobs {
  readonly #options: PoolOptions;
  readonly #idle: Tinypool[] = [];
  readonly #waiting = new Set<() => void>();
  /** Every task that runs or waits, by what stops it. */
  readonly #tasks = new Map<AbortController, Promise<unknown>>();
  #running = 0;
  #closed = false;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    input: Input<Name>,
    { signal, onProgress }: RunOptions = {},
  ): Promise<Output<Name>> {
    if (this.#closed) throw new Error('The pool is closed');
    signal?.throwIfAborted();
    const { threads, maxWaiting } = this.#options;
    if (this.#running >= threads && this.#waiting.size >= maxWaiting) {
      throw new JobsBusy(`Every worker is busy, and at most ${maxWaiting} tasks may wait`);
    }
    const stopper = new AbortController();
    const stop = () => stopper.abort(signal?.reason);
    signal?.addEventListener('abort', stop);
    const task = this.#runInTurn({ name, input }, stopper.signal, onProgress);
    this.#tasks.set(stopper, task);
    try {
      return await task;
    } finally {
      signal?.removeEventListener('abort', stop);
      this.#tasks.delete(stopper);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const stopper of this.#tasks.keys()) stopper.abort(new Error('The pool is closed'));
    await Promise.allSettled(this.#tasks.values());
    await Promise.all(this.#idle.splice(0).map((worker) => worker.destroy()));
  }

  async #runInTurn<Name extends keyof Tasks>(
    job: Job<Name>,
    signal: AbortSignal,
    onProgress?: Progress,
  ): Promise<Output<Name>> {
    if (this.#running < this.#options.threads) this.#running++;
    else await this.#turn(signal);
    const worker = this.#idle.pop() ?? createWorker();
    try {
      const output = await runOn(worker, job, signal, onProgress);
      this.#idle.push(worker);
      return output;
    } catch (error) {
      await worker.destroy();
      throw error;
    } finally {
      const [next] = this.#waiting;
      if (next) next();
      else this.#running--;
    }
  }

  #turn(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const start = () => {
        this.#waiting.delete(start);
        resolve();
      };
      this.#waiting.add(start);
      signal.addEventListener('abort', () => {
        this.#waiting.delete(start);
        reject(signal.reason);
      });
    });
  }
}

function createWorker(): Tinypool {
  const worker = new Tinypool({
    filename: packagePath('dist/src/jobs/worker.js'),
    // Ending a thread that draws with `canvas` can crash the whole process.
    runtime: 'child_process',
    serialization: 'advanced',
    env: Object.fromEntries(INHERITED.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []))),
    execArgv: [],
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });
  // A process that dies while idle harms nobody: the next task starts another.
  return worker.on('error', () => {});
}

function runOn<Name extends keyof Tasks>(
  worker: Tinypool,
  job: Job<Name>,
  signal: AbortSignal,
  onProgress?: Progress,
): Promise<Output<Name>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    // This is the only word of a process that fails to start.
    worker.on('error', reject);
    worker
      .run(job, { channel: { postMessage: ({ progress }: { progress: number }) => onProgress?.(progress) } })
      .then(resolve, (thrown) => reject(toError(thrown)))
      .finally(() => worker.off('error', reject));
  });
}

/** What a task throws arrives as plain fields. */
function toError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown;
  return typeof thrown === 'object' ? Object.assign(new Error(), thrown) : new Error(String(thrown));
}
