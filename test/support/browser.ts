import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';

const executablePath =
  process.env.CHROMIUM_PATH ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** A test that needs a browser. Without one it is skipped, and its name says why. */
export function browserTest(name, run) {
  if (executablePath) test(name, run);
  else test.skip(`${name} (no browser: install chromium, or set CHROMIUM_PATH)`, run);
}

/** The test fails if the page throws, breaks its own policy or asks anything of another address. */
export async function openPage(url, { width = 1280, height = 800 } = {}) {
  const browser = await chromium.launch({ executablePath });
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  const page = await browser.newPage({ viewport: { width, height } });
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(url);
  return page;
}

/** Play, then a move: two clicks in the pane of whoever is to move. Resolves once the move is shown. */
export async function playByMouse(page) {
  const called = page.locator('.pane:visible', {
    has: page.locator('.pinged:nth-last-child(1 of .message:not(.ephemeral))'),
  });
  const pane = page.getByRole('region', { name: await called.getAttribute('aria-label') });
  await afterNew(pane, '.ephemeral', () => pane.getByRole('button', { name: 'Play', exact: true }).last().click());
  const move = pane.locator('.ephemeral').last().locator('.row button').first();
  await afterNew(pane, '.message:not(.ephemeral)', () => move.click());
}

/** Acts, then waits until the pane holds one more message of that kind. */
export async function afterNew(pane, selector, act) {
  const before = await pane.locator(selector).count();
  await act();
  await pane.locator(selector).nth(before).waitFor();
}
