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

export const PUBLIC = '.message:not(.ephemeral)';
export const panesOf = (page) => ['Ann', 'Bob'].map((name) => page.getByRole('region', { name }));
export const box = (pane) => pane.locator('.composer input');
export const idsOf = (pane, selector) =>
  pane.locator(selector).evaluateAll((all) => all.map((each) => each.dataset.id));

export async function send(pane, line) {
  await box(pane).fill(line);
  await box(pane).press('Escape');
  await box(pane).press('Enter');
}
