import PQueue from 'p-queue';
import { Tinypool } from 'tinypool';
import type { Progress } from '../beans/engine/contract.js';
import { packagePath } from '../package.js';
import { KeyedQueues } from '../queues.js';
import {
  type GameFiles,
  type Input,
  type Job,
  type Jobs,
  JobsBusy,
  type Output,
  type RunOptions,
  type Tasks,
} from './types.js';

const IDLE_MS = 30_000;
/** A child has no use for the token or the store's address. */
const INHERITED = ['PATH', 'SystemRoot', 'LD_LIBRARY_PATH', 'CANVAS_BACKEND'];

export interface PoolOptions {
  /** How many jobs run at once. */
  readonly processes: number;
  /** How many more may wait for their turn. */
  readonly maxWaiting: number;
  readonly gameFiles?: GameFiles | undefined;
  /** Its processes run at the lowest priority. */
  readonly background?: boolean;
}

/**
 * Runs jobs in child processes, serving members in turn. Each child is a tinypool of one, and the queue is kept here:
 * tinypool's own stalls when its last process is stopped or dies.
 */
export class Pool implements Jobs {
  readonly #members: KeyedQueues;
  readonly #queue: PQueue;
  readonly #idle: Tinypool[] = [];
  /** One for each job that runs or waits. */
  readonly #stoppers = new Set<AbortController>();
  #closed = false;

  constructor(private readonly options: PoolOptions) {
    this.#members = new KeyedQueues(options.processes);
    this.#queue = new PQueue({ concurrency: options.processes });
  }

  async run<Name extends keyof Tasks>(name: Name, input: Input<Name>, options: RunOptions): Promise<Output<Name>> {
    const { member, signal, onProgress } = options;
    const { processes, maxWaiting, gameFiles } = this.options;
    if (this.#closed) throw new Error('The pool is closed');
    signal?.throwIfAborted();
    if (this.#stoppers.size >= processes + maxWaiting) throw new JobsBusy(`${maxWaiting} jobs are waiting`);
    const stopper = new AbortController();
    const stop = (): void => stopper.abort(signal?.reason);
    signal?.addEventListener('abort', stop);
    this.#stoppers.add(stopper);
    // This queue is not given the signal, so a stopped job keeps its place until its process has ended.
    const enqueue = () =>
      this.#queue.add(() => this.#runInChild({ name, input, gameFiles }, stopper.signal, onProgress));
    try {
      return await this.#members.run(member, enqueue, stopper.signal);
    } finally {
      signal?.removeEventListener('abort', stop);
      this.#stoppers.delete(stopper);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const stopper of this.#stoppers) stopper.abort(new Error('The pool is closed'));
    await this.#queue.onIdle();
    await Promise.all(this.#idle.splice(0).map((child) => child.destroy()));
  }

  async #runInChild<Name extends keyof Tasks>(
    job: Job<Name>,
    signal: AbortSignal,
    onProgress?: Progress,
  ): Promise<Output<Name>> {
    signal.throwIfAborted();
    const child = this.#idle.pop() ?? createChild(this.options.background);
    const channel = { postMessage: ({ progress }: { progress: number }) => onProgress?.(progress) };
    try {
      const output = await new Promise<Output<Name>>((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason));
        // This is the only word of a process that fails to start.
        child.on('error', reject);
        child
          .run(job, { channel })
          .then(resolve, reject)
          .finally(() => child.off('error', reject));
      });
      this.#idle.push(child);
      return output;
    } catch (thrown) {
      await child.destroy();
      throw toError(thrown);
    }
  }
}

function createChild(background = false): Tinypool {
  const child = new Tinypool({
    filename: packagePath(background ? 'dist/src/jobs/background-child.js' : 'dist/src/jobs/child.js'),
    // Ending a thread that draws with `canvas` can crash the whole process.
    runtime: 'child_process',
    serialization: 'advanced',
    env: Object.fromEntries(INHERITED.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []))),
    execArgv: [],
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });
  // A process that dies while idle harms nobody: the next job starts another.
  return child.on('error', () => {});
}

/** What a task throws arrives as plain fields. */
function toError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown;
  return typeof thrown === 'object' ? Object.assign(new Error(), thrown) : new Error(String(thrown));
}
