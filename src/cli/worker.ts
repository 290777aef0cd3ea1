import { availableParallelism } from 'node:os';
import { queueOf } from '../config.js';
import { HostError } from '../host-error.js';
import { Pool } from '../jobs/pool.js';
import { serveQueue } from '../jobs/serve.js';
import { SHARED_TASKS } from '../jobs/types.js';
import { openRedisBackend, storeName } from '../store/backends/open.js';
import { configure, loadLibrary, runService } from './process.js';

export function worker(): Promise<never> {
  const config = configure();
  const { port } = config;
  const url = queueOf(config);
  if (url === undefined) {
    throw new HostError(
      'A worker needs QUEUE_URL or STORE_URL=redis://…, the same as the bot’s; without a Redis the bot does this work itself.',
    );
  }
  return runService(config, async (log) => {
    const queue = { kind: 'redis', url } as const;
    const backend = await openRedisBackend(queue, config.queueUrl ? 'QUEUE_URL' : 'STORE_URL');
    const monitor = port === undefined ? undefined : await (await import('../monitor.js')).startMonitor(port);
    monitor?.check('store', () => backend.probe());
    const cores = availableParallelism();
    const gameFiles = (await loadLibrary(config))?.files;
    const pool = new Pool({ processes: cores * (SHARED_TASKS.length - 1), maxWaiting: cores, gameFiles });
    const background = new Pool({ processes: cores, maxWaiting: cores, background: true });
    const queues = await Promise.all(
      SHARED_TASKS.map((name) => serveQueue(name, url, cores, name === 'pairing' ? background : pool, log)),
    );
    console.log(`Tourelle’s worker is serving ${storeName(queue)}.`);
    return {
      async stop(): Promise<void> {
        // Leaving first means that its jobs go to another worker instead of failing.
        await Promise.all(queues.map((queue) => queue.leave()));
        await Promise.all([pool.close(), background.close(), backend.close(), monitor?.close()]);
      },
    };
  });
}
