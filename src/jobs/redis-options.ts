import type { RedisOptions } from 'bullmq';
import { isDemoted, tlsOptions } from '../store/backends/redis-address.js';

/** ioredis's code for: connect again, and send the refused command there. */
const RECONNECT_AND_RESEND = 2;
/** Its own wait starts again from nothing at each connection, so it would flood a server that stays read-only. */
const RECONNECT_MS = 500;

/** What every connection of the job queue needs. */
export function redisOptions(url: string): Pick<RedisOptions, 'tls' | 'reconnectOnError' | 'retryStrategy'> {
  const tls = tlsOptions(url);
  return {
    ...(tls && { tls }),
    reconnectOnError: (error: Error) => isDemoted(error) && RECONNECT_AND_RESEND,
    retryStrategy: () => RECONNECT_MS,
  };
}
