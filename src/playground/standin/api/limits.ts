import { randomUUID } from 'node:crypto';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Answer } from './route.js';

export interface Limit {
  method?: string;
  /** Tested against the decoded path, such as `/channels/1/messages`. */
  path: RegExp;
  perWindow: number;
  /** In real time, as the waits that it asks for are. */
  windowMs: number;
  /** No header tells of it, so a client learns of it only from a 429. */
  hidden?: boolean;
}

/** Discord publishes no figures: these are what other bots have met. */
export const REPORTED_LIMITS: readonly Limit[] = [
  { method: 'POST', path: /^\/channels\/\d+\/messages$/, perWindow: 5, windowMs: 5000 },
  { method: 'POST', path: /^\/webhooks\//, perWindow: 30, windowMs: 60_000, hidden: true },
  { method: 'POST', path: /\/threads$/, perWindow: 50, windowMs: 300_000 },
];

type Headers = Record<string, string>;

export function tooManyRequests(seconds: number, scope: 'user' | 'shared' | 'global', bucket: Headers = {}): Answer {
  const global = scope === 'global';
  const headers = { ...bucket, 'retry-after': String(seconds), 'x-ratelimit-scope': scope };
  return {
    status: 429,
    json: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: global ? { ...headers, 'x-ratelimit-global': 'true' } : headers,
  };
}

export function bucketHeaders(size: number, remaining: number, seconds: number): Headers {
  return {
    'x-ratelimit-limit': String(size),
    'x-ratelimit-remaining': String(remaining),
    'x-ratelimit-reset': (Date.now() / 1000 + seconds).toFixed(3),
    'x-ratelimit-reset-after': String(seconds),
  };
}

export class Limits {
  private readonly counters = new Map<Limit, { id: string; counter: RateLimiterMemory }>();

  add(limit: Limit): () => void {
    const own = { ...limit };
    const counter = new RateLimiterMemory({ points: own.perWindow, duration: own.windowMs / 1000 });
    this.counters.set(own, { id: randomUUID(), counter });
    return () => void this.counters.delete(own);
  }

  /** Counts a request in its bucket. Gives a 429, or the headers that its answer carries. */
  async count(method: string, path: string, bucket: string): Promise<{ refusal?: Answer; headers?: Headers }> {
    let headers: Headers | undefined;
    for (const [limit, { id, counter }] of this.counters) {
      if ((limit.method?.toUpperCase() ?? method) !== method || path.search(limit.path) < 0) continue;
      const used = await counter.consume(bucket).catch((refused: RateLimiterRes) => refused);
      const seconds = used.msBeforeNext / 1000;
      const shown = limit.hidden
        ? undefined
        : { ...bucketHeaders(limit.perWindow, used.remainingPoints, seconds), 'x-ratelimit-bucket': id };
      if (used.consumedPoints > limit.perWindow)
        return { refusal: tooManyRequests(seconds, limit.hidden ? 'shared' : 'user', shown) };
      headers ??= shown;
    }
    return { headers };
  }
}
