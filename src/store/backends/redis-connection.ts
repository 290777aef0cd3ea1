import KeyvRedis, { createClient } from '@keyv/redis';
import type { Keyv } from 'keyv';
import pTimeout from 'p-timeout';
import { plainKeyv } from './keyv.js';
import { isDemoted, tlsOptions } from './redis-address.js';

const TIMEOUT_MS = 5000;

interface Clients {
  readonly client: ReturnType<typeof createClient>;
  readonly keyv: Keyv<string>;
}

export interface RedisConnection {
  isReady(): boolean;
  /** If a demoted server refuses the call, it is made once more on a new connection. */
  run<Answer>(call: (clients: Clients) => Promise<Answer>): Promise<Answer>;
  close(): void;
}

export async function connectRedis(url: string): Promise<RedisConnection> {
  let current = await connect(url);
  let renewal: Promise<void> | undefined;

  // The old connection serves until the new one is up, so reads go on while the address has no primary.
  async function renew(): Promise<void> {
    const fresh = await connect(url).catch(() => undefined);
    renewal = undefined;
    if (!fresh) return;
    if (!current.client.isOpen) return fresh.client.destroy();
    current.client.close().catch(() => undefined);
    current = fresh;
  }

  async function attempt<Answer>(call: (clients: Clients) => Promise<Answer>): Promise<Answer> {
    // keyv's adapter would open a closed connection again.
    if (!current.client.isOpen) throw new Error('Redis is closed');
    return inTime(call(current));
  }

  return {
    isReady: () => current.client.isReady,
    close: () => current.client.destroy(),

    async run(call) {
      const used = current;
      try {
        return await attempt(call);
      } catch (error) {
        if (!isDemoted(error)) throw error;
        if (used === current) renewal ??= renew();
        await renewal;
        return attempt(call);
      }
    },
  };
}

async function connect(url: string): Promise<Clients> {
  let connected = false;
  const client: Clients['client'] = createClient({
    url,
    // A move that cannot be saved now is refused now, not played when its player has long given up.
    disableOfflineQueue: true,
    socket: {
      ...tlsOptions(url),
      connectTimeout: TIMEOUT_MS,
      reconnectStrategy: (tries, cause) => (connected ? Math.min(tries * 100, 1000) : cause),
    },
  });
  const keyv = plainKeyv(new KeyvRedis(client as ConstructorParameters<typeof KeyvRedis>[0], { throwOnErrors: true }));
  await inTime(client.connect()).catch((error: unknown) => {
    if (client.isOpen) client.destroy();
    throw error;
  });
  connected = true;
  return { client, keyv };
}

/** A server that is cut off does not always close the connection. */
function inTime<Value>(call: Promise<Value>): Promise<Value> {
  return pTimeout(call, { milliseconds: TIMEOUT_MS, message: 'Redis did not answer in time' });
}
