import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { type Job as QueuedJob, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Log } from '../log.js';
import { Depot, PREFIX, PRESENCE_MS } from './depot.js';
import type { Job, Jobs, QueueName, Tasks } from './types.js';

const LOCK_MS = 10_000;
const LEAVE_MS = 2000;
const PROGRESS_STEP = 0.02;

export interface ServedQueue {
  /** Its running jobs go to another worker. */
  leave(): Promise<void>;
}

/** Serves one queue. A job whose worker dies loses its lock, and goes to another. */
export async function serveQueue(
  name: QueueName,
  url: string,
  concurrency: number,
  pool: Jobs,
  log: Log,
): Promise<ServedQueue> {
  const onError = (err: unknown): void => log.warn({ err }, 'The worker cannot use Redis');
  // With no limit on retries, an output waits for Redis to come back.
  const connection = { maxRetriesPerRequest: null };
  const redis = new Redis(url, connection).on('error', onError);
  const depot = new Depot(redis, name);
  const worker = new Worker(name, (job) => runJob(job, depot, pool, log), {
    prefix: PREFIX,
    connection: { url, ...connection },
    concurrency,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 2,
    maxStalledCount: 3,
  });
  worker.on('error', onError).on('failed', (_, err) => log.error({ err }, 'A job failed'));
  await worker.waitUntilReady();

  const workerId = randomUUID();
  const announce = (): Promise<void> => depot.announceWorker(workerId).catch(onError);
  await announce();
  const heartbeat = setInterval(() => redis.status === 'ready' && announce(), PRESENCE_MS / 5);
  return {
    async leave(): Promise<void> {
      clearInterval(heartbeat);
      // Neither ends while Redis is away.
      const leaving = Promise.allSettled([depot.withdrawWorker(workerId), worker.close(true)]);
      await Promise.race([leaving, delay(LEAVE_MS, undefined, { ref: false })]);
      redis.disconnect();
    },
  };
}

async function runJob(job: QueuedJob, depot: Depot, pool: Jobs, log: Log): Promise<void> {
  const jobId = String(job.id);
  const task = (await depot.read<Job<keyof Tasks>>('input', jobId))?.value;
  // Nobody waits for it any more.
  if (!task) return;
  let reported = 0;
  const onProgress = (share: number): void => {
    if (share - reported < PROGRESS_STEP) return;
    reported = share;
    job.updateProgress(share).catch(() => undefined);
  };
  log.info({ task: task.name }, 'A job was started');
  await depot.putOutput(jobId, await pool.run(task.name, task.input, { onProgress })).then(
    () => log.info({ task: task.name }, 'A job was finished'),
    // The task itself did not fail: the bot will queue it again, or run it.
    (err: unknown) => log.warn({ err }, 'Redis did not take a job’s result'),
  );
}
