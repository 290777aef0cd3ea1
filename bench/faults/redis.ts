import { spawn } from 'node:child_process';
import { Redis } from 'ioredis';
import { openRedis } from '../../src/store/backends/redis.js';
import { freePort } from '../free-port.js';
import type { Database } from './database.js';

/** The settings that docs/scaling.md asks of a host. */
const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always', '--maxmemory-policy', 'noeviction'];
/** A pause must be given a length. This one outlasts any fault. */
const PAUSE_MS = 600_000;

/** Gives the way to stop it, once it accepts connections. */
async function startServer(folder: string, port: number): Promise<() => Promise<void>> {
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--dir', folder, ...DURABLE]);
  const closed = new Promise((resolve) => server.on('close', resolve));
  let output = '';
  await new Promise<void>((resolve, reject) => {
    server.on('error', (cause) => reject(new Error('redis-server cannot be run: install Redis 6.2+.', { cause })));
    server.on('close', () => reject(new Error(`redis-server did not start: ${output}`)));
    server.stdout.on('data', (text) => {
      output += text;
      if (output.includes('Ready to accept')) resolve();
    });
  });
  return async () => {
    server.kill('SIGKILL');
    await closed;
  };
}

/** A real server of the run's own. */
export async function redisIn(folder: string): Promise<Database> {
  const port = await freePort();
  const stopServer = await startServer(folder, port);
  const url = `redis://127.0.0.1:${port}`;
  const backend = await openRedis(url);
  const administrator = new Redis(url);
  return {
    url,
    backend,

    async lock() {
      await administrator.call('CLIENT', 'PAUSE', PAUSE_MS, 'WRITE');
      return () => administrator.call('CLIENT', 'UNPAUSE');
    },

    async fill() {
      await administrator.config('SET', 'maxmemory', 1);
      return () => administrator.config('SET', 'maxmemory', 0);
    },

    async close() {
      administrator.disconnect();
      await backend.close();
      await stopServer();
    },
  };
}
