import { onTestFinished } from 'vitest';
import { loadConfig } from '../../src/config.js';
import { createLog } from '../../src/log.js';
import { startPlayground } from '../../src/playground/start.js';
import { tempFolder } from '../support/server.js';

export async function playground({ folder = tempFolder(), port = 0 } = {}) {
  const config = { ...loadConfig({}, folder), port };
  const started = await startPlayground(config, createLog('silent'));
  onTestFinished(() => started.stop());
  return { ...started, folder, config, port: Number(new URL(started.url).port) };
}
