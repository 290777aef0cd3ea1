import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { Queue, Worker } from 'bullmq';
import type { Log } from '../log.js';
import { type Input, type Job, type Jobs, JobsBusy, type Output, type RunOptions, type Tasks } from './types.js';

export const QUEUE_NAMES = ['matches', 'replays'] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

const PREFIX = 'tourelle:jobs';
const POLL_MS = 500;
const MAX_WAITING = 1000;
/** How long a job waits for a worker to come back before the bot runs it itself. */
const WORKER_GRACE_MS = 60_000;
const LOCK_MS = 10_000;
const UNCOLLECTED = { age: 600, count: 100 };

/** The output replaces the input: BullMQ would copy a return value, which can be megabytes, into its event stream. */
interface JobData {
  readonly input?: string;
  readonly output?: string;
}

const pack = (value: unknown): string => serialize(value).toString('base64');
const unpack = <Value>(text: string): Value => deserialize(Buffer.from(text, 'base64'));

/** Sends tasks to `tourelle worker` processes through Redis, and runs them in `local` when there is no worker. */
export class SharedJobs implements Jobs {
  readonly #queue: Queue<JobData>;
  readonly #closing = new AbortController();

  constructor(
    name: QueueName,
    url: string,
    private readonly local: Jobs,
    private readonly log: Log,
  ) {
    const defaultJobOptions = { removeOnComplete: UNCOLLECTED, removeOnFail: UNCOLLECTED };
    this.#queue = new Queue(name, {
      prefix: PREFIX,
      connection: { url, enableOfflineQueue: false },
      defaultJobOptions,
    });
    this.#queue.on('error', (err) => log.debug({ err }, 'The job queue lost Redis'));
  }

  async run<Name extends keyof Tasks>(name: Name, input: Input<Name>, options: RunOptions = {}): Promise<Output<Name>> {
    const signal = AbortSignal.any([this.#closing.signal, ...(options.signal ? [options.signal] : [])]);
    const data = { input: pack({ name, input }) };
    // The same task gets the same id, so a bot that restarts finds its job still running.
    const jobId = createHash('sha256').update(data.input).digest('hex');
    let workerSeenAt = Number.NEGATIVE_INFINITY;
    for (;;) {
      const job = await this.#look(jobId);
      if (job?.hasWorkers) workerSeenAt = performance.now();
      if (job?.output !== undefined || job?.failure) {
        await this.#queue.remove(jobId).catch(() => undefined);
        if (job.output === undefined) throw new Error(`A worker failed: ${job.failure}`);
        return unpack(job.output);
      }
      if (performance.now() - workerSeenAt > WORKER_GRACE_MS) return this.local.run(name, input, options);
      if (job?.progress) options.onProgress?.(job.progress);
      if (job?.missing) {
        if ((await this.#queue.getWaitingCount()) >= MAX_WAITING) throw new JobsBusy(`${MAX_WAITING} jobs are waiting`);
        await this.#queue.add(name, data, { jobId });
      }
      await delay(POLL_MS, undefined, { signal });
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.local.close(), this.#queue.disconnect()]);
  }

  /** Asking, unlike listening, misses nothing when Redis restarts. Gives undefined while it is away. */
  async #look(jobId: string): Promise<Sighting | undefined> {
    try {
      const [job, workers] = await Promise.all([this.#queue.getJob(jobId), this.#queue.getWorkersCount()]);
      const failure = job?.finishedOn === undefined ? undefined : job.failedReason;
      return {
        hasWorkers: workers > 0,
        missing: !job,
        output: job?.data.output,
        failure,
        progress: Number(job?.progress),
      };
    } catch (err) {
      this.log.debug({ err }, 'A job could not be looked up');
      return undefined;
    }
  }
}

interface Sighting {
  readonly hasWorkers: boolean;
  readonly missing: boolean;
  readonly output: string | undefined;
  readonly failure: string | undefined;
  readonly progress: number;
}

/** Serves one queue. A job whose worker dies loses its lock, and goes to another. */
export function serveQueue(name: QueueName, url: string, concurrency: number, pool: Jobs, log: Log): Worker<JobData> {
  const timing = { lockDuration: LOCK_MS, stalledInterval: LOCK_MS / 2, maxStalledCount: 3 };
  const worker = new Worker<JobData>(
    name,
    async (job) => {
      if (job.data.input === undefined) return;
      const task = unpack<Job<keyof Tasks>>(job.data.input);
      let reported = 0;
      const onProgress = (share: number): void => {
        if (share - reported < 0.02) return;
        reported = share;
        job.updateProgress(share).catch(() => undefined);
      };
      log.info({ task: task.name }, 'A job was started');
      await job.updateData({ output: pack(await pool.run(task.name, task.input, { onProgress })) });
      log.info({ task: task.name }, 'A job was finished');
    },
    { prefix: PREFIX, connection: { url, maxRetriesPerRequest: null }, concurrency, ...timing },
  );
  worker.on('error', (err) => log.warn({ err }, 'The worker lost Redis'));
  worker.on('failed', (_, err) => log.error({ err }, 'A job failed'));
  return worker;
}
