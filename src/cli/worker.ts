import { availableParallelism } from 'node:os';
import { HostError } from '../host-error.js';
import { Pool } from '../jobs/pool.js';
import { QUEUE_NAMES, serveQueue } from '../jobs/queue.js';
import { openBackend, storeName } from '../store/open.js';
import { configure, runService } from './process.js';

export function worker(): Promise<never> {
  const config = configure();
  const { store, port } = config;
  if (store.kind !== 'redis') {
    throw new HostError(
      'A worker needs STORE_URL=redis://…, the same as the bot’s; with SQLite the bot does this work itself.',
    );
  }
  return runService(config, async (log) => {
    const backend = await openBackend(store);
    const monitor = port === undefined ? undefined : await (await import('../monitor.js')).startMonitor(port);
    monitor?.check('store', () => backend.due(0, 1));
    const threads = availableParallelism();
    const pool = new Pool({ threads: threads * QUEUE_NAMES.length, maxWaiting: threads });
    const workers = QUEUE_NAMES.map((name) => serveQueue(name, store.url, threads, pool, log));
    await Promise.all(workers.map((each) => each.waitUntilReady()));
    console.log(`Tourelle’s worker is serving ${storeName(store)}.`);
    return {
      async stop(): Promise<void> {
        // Leaving first means that its jobs go to another worker instead of failing.
        await Promise.all(workers.map((each) => each.close(true)));
        await Promise.all([pool.close(), backend.close(), monitor?.close()]);
      },
    };
  });
}
