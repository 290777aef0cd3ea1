import { randomUUID } from 'node:crypto';
import { type Job as QueuedJob, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import pTimeout from 'p-timeout';
import type { Log } from '../log.js';
import { redisOptions } from './redis-options.js';
import { DECLINED, PREFIX, pack, unpack, workersKey } from './shared.js';
import { type Jobs, NO_SUCH_GAME, type SharedTask } from './types.js';

const LOCK_MS = 10_000;
const PRESENCE_MS = 10_000;
const LEAVE_MS = 2000;
const PROGRESS_STEP = 0.02;

export interface ServedQueue {
  /** Its running jobs go to another worker. */
  leave(): Promise<void>;
}

/** Serves one task's queue. A job whose worker dies loses its lock, and BullMQ gives it to another. */
export async function serveQueue(
  task: SharedTask,
  url: string,
  concurrency: number,
  pool: Jobs,
  log: Log,
): Promise<ServedQueue> {
  async function runJob(job: QueuedJob<string>): Promise<string | undefined> {
    // Only its id is left: it expired, since nobody waited for it any more.
    if (!job.name) return undefined;
    log.info({ task }, 'A job was started');
    let reported = 0;
    const onProgress = (share: number): void => {
      if (share - reported < PROGRESS_STEP) return;
      reported = share;
      job.updateProgress(share).catch(() => undefined);
    };
    try {
      // The job's priority has already put members in turn.
      return pack(await pool.run(task, unpack(job.data), { member: String(job.id), onProgress }));
    } catch (err) {
      if ((err as { code?: unknown }).code !== NO_SUCH_GAME) throw err;
      log.warn({ err }, 'A job is left to the bot: give this worker the same GAMES');
      return DECLINED;
    }
  }

  const onError = (err: unknown): void => log.warn({ err }, 'The worker cannot use Redis');
  // With no limit on retries, a result waits for Redis to come back.
  const connection = { ...redisOptions(url), maxRetriesPerRequest: null };
  const redis = new Redis(url, connection).on('error', onError);
  const worker = new Worker(task, runJob, {
    prefix: PREFIX,
    connection: { url, ...connection },
    concurrency,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 2,
    maxStalledCount: 3,
    // For an expired job, which has lost its own options.
    removeOnComplete: { count: 0 },
  });
  worker.on('error', onError).on('failed', (_, err) => log.error({ err }, 'A job failed'));
  worker.on('completed', () => {
    log.info({ task }, 'A job was finished');
    // BullMQ copies each result into a stream that nobody reads, and keeps thousands.
    redis.del(worker.toKey('events')).catch(onError);
  });
  await worker.waitUntilReady();

  const [workers, id] = [workersKey(task), randomUUID()];
  const announce = () => redis.multi().sadd(workers, id).pexpire(workers, PRESENCE_MS).exec().catch(onError);
  await announce();
  const heartbeat = setInterval(() => redis.status === 'ready' && announce(), PRESENCE_MS / 5);
  return {
    async leave(): Promise<void> {
      clearInterval(heartbeat);
      // Neither ends while Redis is away.
      const leaving = Promise.allSettled([redis.srem(workers, id), worker.close(true)]);
      await pTimeout(leaving, { milliseconds: LEAVE_MS, message: false });
      redis.disconnect();
    },
  };
}
