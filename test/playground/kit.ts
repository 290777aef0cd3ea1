import { expect, onTestFinished } from 'vitest';
import { loadConfig } from '../../src/config.js';
import { makeDiagram } from '../../src/games/blox/rules/diagram.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { createLog } from '../../src/log.js';
import { startPlayground } from '../../src/playground/start.js';
import { table } from '../blox/positions.js';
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

/** Starts Blox against the computer from a hand with more moves than buttons, and gives its menu. */
export async function handWithMenu(page, pane) {
  const diagram = makeDiagram(rules.view(table({ hand: 'S1 S2 S3 E2 W3' }), 0));
  await pane.getByRole('button', { name: 'games' }).click();
  await box(pane).fill('/blox challenge level:easy position:');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), pane.getByRole('option').click()]);
  await chooser.setFiles({ name: 'busy.txt', mimeType: 'text/plain', buffer: Buffer.from(diagram) });
  await expect.poll(() => box(pane).inputValue()).toContain('busy.txt');
  await box(pane).press('Enter');
  const menu = pane.locator('.ephemeral').getByRole('combobox');
  await menu.waitFor();
  return menu;
}

/** Shows a member in the screen that is in front, which it gives. */
export async function become(page, name) {
  const button = page.locator('.side.front .members button', { hasText: name });
  if ((await button.getAttribute('aria-pressed')) !== 'true') await button.click();
  return page.getByRole('region', { name });
}

export const calledNames = (page) => page.locator('.side.front .members button:has(.badge) .name').allInnerTexts();

export async function advance(page, label) {
  await page.getByRole('button', { name: label }).click();
  await page.locator('.clock [aria-busy=true]').waitFor({ state: 'detached' });
}

export async function chooseLanguage(page, language) {
  await page.locator('.top').getByRole('combobox').selectOption(language);
  await page.locator(`html[lang=${language}]`).waitFor();
}
