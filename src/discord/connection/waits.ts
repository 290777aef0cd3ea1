import type { RateLimitData } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Log } from '../../log.js';

/** Shorter waits are part of ordinary traffic. */
export const LONG_WAIT_MS = 2000;
const QUIET_MS = 60_000;

type Limit = Pick<RateLimitData, 'route' | 'global' | 'retryAfter' | 'timeToReset'>;

const REQUESTS: readonly (readonly [route: RegExp, what: string])[] = [
  [/^\/gateway/, 'connecting to the gateway'],
  [/^\/applications\/.*\/commands/, 'registering the commands'],
  [/^\/applications/, 'looking up the application'],
  [/\/threads$/, 'opening threads'],
  [/^\/channels\/:id\/messages/, 'posting in a channel'],
  [/^\/(webhooks|interactions)/, 'answering members'],
];

export function waitOf({ retryAfter, timeToReset }: Limit): number {
  return Math.max(retryAfter, timeToReset);
}

/** Such as "3 hours, until 2025-01-31 18:00:00 UTC". */
export function describeWait(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  const [size, unit] = seconds >= 7200 ? [3600, 'hour'] : seconds >= 120 ? [60, 'minute'] : [1, 'second'];
  const length = new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits: 1 });
  const end = new Date(Date.now() + ms).toISOString().slice(0, 19).replace('T', ' ');
  return `${length.format(seconds / size)}, until ${end} UTC`;
}

export function describeLimit(limit: Limit): string {
  const [, what = limit.route] = REQUESTS.find(([route]) => route.test(limit.route)) ?? [];
  const subject = limit.global ? `every request, ${what} included,` : what;
  return `Discord’s rate limit holds up ${subject} for ${describeWait(waitOf(limit))}`;
}

/** Logs each long wait as it begins: one line a minute for each kind of request, unless the wait has more than doubled. */
export function waitLogger(log: Log): (limit: Limit) => void {
  const logged = new LRUCache<string, number>({ max: 100, ttl: QUIET_MS });
  return (limit) => {
    const { route } = limit;
    const waitMs = Math.round(waitOf(limit));
    if (waitMs < LONG_WAIT_MS || waitMs <= 2 * (logged.get(route) ?? 0)) return;
    logged.set(route, waitMs);
    log.warn({ route, waitMs }, `${describeLimit(limit)}. Restarting does not shorten the wait.`);
  };
}
