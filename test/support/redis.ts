import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../bench/free-port.js';
import { tempFolder } from './server.js';

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

/** A test that is skipped, and says why, where redis-server is not installed. */
export function redisTest(name, body, timeout = 240_000) {
  test.skipIf(!hasRedis)(hasRedis ? name : `${name} (needs redis-server)`, body, timeout);
}

/** A real server of this test's own, with the settings that the manual asks for. */
export async function startRedis(settings = ['--appendonly', 'yes', '--appendfsync', 'always']) {
  const [folder, port] = [tempFolder(), await freePort()];
  const flags = [
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--dir',
    folder,
    '--save',
    '',
    '--requirepass',
    'hunter2',
    ...settings,
  ];
  let child: ReturnType<typeof spawn> | undefined;
  const redis = {
    url: `redis://:hunter2@127.0.0.1:${port}`,
    async start() {
      let output = '';
      child = spawn('redis-server', flags);
      child.stdout.on('data', (chunk) => {
        output += chunk;
      });
      await expect.poll(() => output, { timeout: 20_000 }).toContain('Ready to accept');
    },
    /** Sends one command, as an administrator would. */
    async call(command, ...values) {
      const client = new Redis(redis.url);
      try {
        return await client.call(command, ...values);
      } finally {
        client.disconnect();
      }
    },
    async kill() {
      const exited = child && once(child, 'exit');
      child?.kill('SIGKILL');
      child = undefined;
      await exited;
    },
  };
  onTestFinished(redis.kill);
  await redis.start();
  return redis;
}
