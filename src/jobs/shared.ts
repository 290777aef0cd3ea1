import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import type { Log } from '../log.js';
import { redisOptions } from './redis-options.js';
import { type Input, type Jobs, JobsBusy, type Output, type RunOptions, type SharedTask, type Tasks } from './types.js';

export const PREFIX = 'tourelle:jobs';
const POLL_MS = 500;
const TIMEOUT_MS = 5000;
const MAX_WAITING = 1000;
/** Long enough for a bot that restarts to come back for its result. */
const KEPT_S = 600;
/** How long a job waits for a worker, or Redis, to come back before the bot runs it itself. */
const WORKER_GRACE_MS = 20_000;

/** The result from a worker that lacks the job's game. Nothing packs to it. */
export const DECLINED = '-';

/** BullMQ stores JSON, which has no bytes. */
export const pack = (value: unknown): string => serialize(value).toString('base64');
export const unpack = <Value>(text: string): Value => deserialize(Buffer.from(text, 'base64'));

/** BullMQ's own count comes from CLIENT LIST, which providers forbid, and which lists frozen workers and other databases'. */
export const workersKey = (task: SharedTask): string => `${PREFIX}:workers:${task}`;

type Status =
  | { readonly state: 'done'; readonly output: string }
  | { readonly state: 'failed'; readonly error: Error }
  | { readonly state: 'served'; readonly progress: number }
  | { readonly state: 'unserved' };

/** Sends jobs to `tourelle worker` processes through BullMQ, and runs them in `local` when there is no worker. */
export class SharedJobs implements Jobs {
  readonly #redis: Redis;
  readonly #queue: Queue<string, string>;
  readonly #firstAttempt: Promise<unknown>;
  readonly #underWay = new Set<RunOptions>();
  #closed = false;

  constructor(
    private readonly task: SharedTask,
    url: string,
    private readonly local: Jobs,
    private readonly log: Log,
  ) {
    const options = { ...redisOptions(url), enableOfflineQueue: false, commandTimeout: TIMEOUT_MS };
    this.#redis = new Redis(url, options).on('error', this.#note);
    this.#firstAttempt = new Promise((resolve) => this.#redis.once('ready', resolve).once('close', resolve));
    this.#queue = new Queue(task, {
      prefix: PREFIX,
      connection: this.#redis,
      defaultJobOptions: { attempts: 2, removeOnComplete: { age: KEPT_S }, removeOnFail: { age: KEPT_S } },
    });
    this.#queue.on('error', this.#note);
  }

  async run<Name extends keyof Tasks>(name: Name, input: Input<Name>, options: RunOptions): Promise<Output<Name>> {
    // A member's second job comes after everyone's first.
    const priority = 1 + [...this.#underWay].filter(({ member }) => member === options.member).length;
    const entry = { ...options };
    this.#underWay.add(entry);
    const output = await this.#runOnWorker(pack(input), priority, options).finally(() => this.#underWay.delete(entry));
    return output === undefined ? this.local.run(name, input, options) : unpack(output);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#redis.disconnect();
    await this.local.close();
  }

  /** Gives nothing if no worker can do it. Asking, unlike listening, misses nothing when Redis restarts. */
  async #runOnWorker(data: string, priority: number, { signal, onProgress }: RunOptions): Promise<string | undefined> {
    // The same input gets the same id, so a bot that restarts finds its job still running.
    const jobId = createHash('sha256').update(data).digest('hex');
    await this.#firstAttempt;
    let servedAt = Number.NEGATIVE_INFINITY;
    while (!this.#closed) {
      signal?.throwIfAborted();
      const status = (await this.#check(jobId, data, priority).catch(this.#note)) ?? { state: 'unserved' };
      if (status.state === 'served') {
        servedAt = performance.now();
        if (status.progress > 0) onProgress?.(status.progress);
      } else if (status.state !== 'unserved' || performance.now() - servedAt > WORKER_GRACE_MS) {
        if (this.#redis.status === 'ready') await this.#queue.remove(jobId).catch(this.#note);
        if (status.state === 'failed') throw status.error;
        return status.state === 'done' && status.output !== DECLINED ? status.output : undefined;
      }
      await delay(POLL_MS, undefined, { signal });
    }
    throw new Error('The queue is closed');
  }

  /** Looks at the job, and queues it if it is missing. */
  async #check(jobId: string, data: string, priority: number): Promise<Status> {
    // BullMQ would wait for a first connection, however long that takes.
    if (this.#redis.status !== 'ready') return { state: 'unserved' };
    const key = this.#queue.toKey(jobId);
    // `getJob` would fetch the whole input at every look.
    const [name, progress, finishedOn] = await this.#redis.hmget(key, 'name', 'progress', 'finishedOn');
    const finished = finishedOn && (await this.#queue.getJob(jobId));
    if (finished) {
      return finished.returnvalue
        ? { state: 'done', output: finished.returnvalue }
        : { state: 'failed', error: new Error(`A worker failed: ${finished.failedReason}`) };
    }
    if (!(await this.#redis.exists(workersKey(this.task)))) return { state: 'unserved' };
    if (!name) {
      if ((await this.#queue.count()) >= MAX_WAITING) {
        return { state: 'failed', error: new JobsBusy(`${MAX_WAITING} jobs are waiting`) };
      }
      await this.#queue.add(this.task, data, { jobId, priority });
    }
    // BullMQ removes an old job only when another ends, and a player's program must not stay for want of one.
    await this.#redis.expire(key, KEPT_S);
    return { state: 'served', progress: Number(progress) };
  }

  readonly #note = (err: unknown): undefined => void this.log.debug({ err }, 'The job queue cannot use Redis');
}
