import { deserialize, serialize } from 'node:v8';
import type { Redis } from 'ioredis';

export const PREFIX = 'tourelle:jobs';
export const PRESENCE_MS = 10_000;
const INPUT_MS = 60_000;
/** Long enough for a bot that restarts to come back for it. */
const OUTPUT_MS = 600_000;

/**
 * What bots and workers leave for each other beside a queue. BullMQ keeps a job until somebody removes it, but every key
 * here expires, so a player's program does not stay behind when a process dies.
 */
export class Depot {
  readonly #redis: Redis;
  readonly #prefix: string;

  constructor(redis: Redis, queueName: string) {
    this.#redis = redis;
    this.#prefix = `${PREFIX}:depot:${queueName}`;
  }

  /** BullMQ's own count comes from CLIENT LIST, which providers forbid, and which lists frozen workers and other databases'. */
  async hasWorkers(): Promise<boolean> {
    return (await this.#redis.exists(this.#workers)) === 1;
  }

  /** Holds for PRESENCE_MS. */
  async announceWorker(workerId: string): Promise<void> {
    await this.#redis.multi().sadd(this.#workers, workerId).pexpire(this.#workers, PRESENCE_MS).exec();
  }

  async withdrawWorker(workerId: string): Promise<void> {
    await this.#redis.srem(this.#workers, workerId);
  }

  /** Holds for INPUT_MS, so whoever waits for the job repeats it. */
  async offerInput(jobId: string, input: unknown): Promise<void> {
    const key = this.#key('input', jobId);
    if ((await this.#redis.pexpire(key, INPUT_MS)) === 0) await this.#redis.set(key, serialize(input), 'PX', INPUT_MS);
  }

  async putOutput(jobId: string, output: unknown): Promise<void> {
    await this.#redis.set(this.#key('output', jobId), serialize(output), 'PX', OUTPUT_MS);
  }

  async read<Value>(part: Part, jobId: string): Promise<{ readonly value: Value } | undefined> {
    const bytes = await this.#redis.getBuffer(this.#key(part, jobId));
    return bytes === null ? undefined : { value: deserialize(bytes) };
  }

  async clear(jobId: string): Promise<void> {
    await this.#redis.del(this.#key('input', jobId), this.#key('output', jobId));
  }

  get #workers(): string {
    return `${this.#prefix}:workers`;
  }

  #key(part: Part, jobId: string): string {
    return `${this.#prefix}:${part}:${jobId}`;
  }
}

type Part = 'input' | 'output';
