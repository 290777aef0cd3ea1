import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { serialize } from 'node:v8';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import type { Log } from '../log.js';
import { Depot, PREFIX } from './depot.js';
import {
  type Input,
  type Job,
  type Jobs,
  JobsBusy,
  type Output,
  type QueueName,
  type RunOptions,
  type Tasks,
} from './types.js';

const POLL_MS = 500;
const TIMEOUT_MS = 5000;
const MAX_WAITING = 1000;
const FAILURES_KEPT = 100;
/** How long a job waits for a worker, or Redis, to come back before the bot runs it itself. */
const WORKER_GRACE_MS = 20_000;

type Sighting<Value> =
  | { readonly state: 'done'; readonly output: Value }
  | { readonly state: 'failed'; readonly error: Error }
  | { readonly state: 'served'; readonly progress: number }
  | { readonly state: 'unserved' };

/** Sends tasks to `tourelle worker` processes through Redis, and runs them in `local` when there is no worker. */
export class SharedJobs implements Jobs {
  readonly #redis: Redis;
  readonly #queue: Queue;
  readonly #depot: Depot;
  readonly #firstAttempt: Promise<unknown>;
  readonly #closing = new AbortController();

  constructor(
    name: QueueName,
    url: string,
    private readonly local: Jobs,
    private readonly log: Log,
  ) {
    const onError = (err: Error): void => log.debug({ err }, 'The job queue lost Redis');
    this.#redis = new Redis(url, { enableOfflineQueue: false, commandTimeout: TIMEOUT_MS }).on('error', onError);
    this.#firstAttempt = new Promise((resolve) => this.#redis.once('ready', resolve).once('close', resolve));
    this.#depot = new Depot(this.#redis, name);
    this.#queue = new Queue(name, {
      prefix: PREFIX,
      connection: this.#redis,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: FAILURES_KEPT },
    });
    this.#queue.on('error', onError);
  }

  async run<Name extends keyof Tasks>(name: Name, input: Input<Name>, options: RunOptions = {}): Promise<Output<Name>> {
    const signal = AbortSignal.any([this.#closing.signal, ...(options.signal ? [options.signal] : [])]);
    const task = { name, input };
    // The same task gets the same id, so a bot that restarts finds its job still running.
    const jobId = createHash('sha256').update(serialize(task)).digest('hex');
    await this.#firstAttempt;
    let servedAt = Number.NEGATIVE_INFINITY;
    for (;;) {
      signal.throwIfAborted();
      const seen = await this.#tend(jobId, task).catch((err: unknown) => {
        this.log.debug({ err }, 'A job could not be queued or looked up');
        return { state: 'unserved' } as const;
      });
      if (seen.state === 'served') {
        servedAt = performance.now();
        if (seen.progress > 0) options.onProgress?.(seen.progress);
      } else if (seen.state !== 'unserved' || performance.now() - servedAt > WORKER_GRACE_MS) {
        await this.#forget(jobId);
        if (seen.state === 'failed') throw seen.error;
        return seen.state === 'done' ? seen.output : this.local.run(name, input, options);
      }
      await delay(POLL_MS, undefined, { signal });
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#redis.disconnect();
    await this.local.close();
  }

  /** Looks at the job, and queues it if it is missing. Asking, unlike listening, misses nothing when Redis restarts. */
  async #tend<Name extends keyof Tasks>(jobId: string, task: Job<Name>): Promise<Sighting<Output<Name>>> {
    // BullMQ would wait for a first connection, however long that takes.
    if (this.#redis.status !== 'ready') return { state: 'unserved' };
    // In this order, a job that finishes between the two is not taken for a lost one.
    const job = await this.#queue.getJob(jobId);
    const output = await this.#depot.read<Output<Name>>('output', jobId);
    if (output) return { state: 'done', output: output.value };
    if (job?.finishedOn) return { state: 'failed', error: new Error(`A worker failed: ${job.failedReason}`) };
    if (!(await this.#depot.hasWorkers())) return { state: 'unserved' };
    if (!job && (await this.#queue.getWaitingCount()) >= MAX_WAITING) {
      return { state: 'failed', error: new JobsBusy(`${MAX_WAITING} jobs are waiting`) };
    }
    await this.#depot.offerInput(jobId, task);
    if (!job) await this.#queue.add(task.name, {}, { jobId });
    return { state: 'served', progress: Number(job?.progress ?? 0) };
  }

  /** Whatever this cannot remove expires, or is dropped by the next worker. */
  async #forget(jobId: string): Promise<void> {
    if (this.#redis.status === 'ready') await Promise.allSettled([this.#depot.clear(jobId), this.#queue.remove(jobId)]);
  }
}
