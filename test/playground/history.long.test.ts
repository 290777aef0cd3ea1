import { expect } from 'vitest';
import { afterNew, browserTest, openPage, playByMouse } from '../support/browser.js';
import { become, PUBLIC, playground, send } from './kit.js';

browserTest('on a phone, a match is found in the history, stepped through and reviewed', async () => {
  const page = await openPage((await playground()).url, { width: 390, height: 844 });
  const pane = page.locator('.pane.front');
  const latest = pane.locator('.ephemeral').last();
  const tap = (name) => pane.getByRole('button', { name }).last().click();
  await become(page, 'Ann');
  await tap('games');
  await send(pane, '/blox challenge opponent:@Bob');
  await become(page, 'Bob');
  await tap('games');
  await tap('Accept');
  for (let turn = 0; turn < 6; turn++) {
    const name = turn % 2 === 0 ? 'Ann' : 'Bob';
    await become(page, name);
    await playByMouse(page);
  }
  await send(pane, '/game resign');
  await pane.getByRole('button', { name: 'Resign', exact: true }).click();
  await pane.locator(PUBLIC, { hasText: 'Ann wins' }).waitFor();

  await afterNew(pane, '.ephemeral', () => send(pane, '/history'));
  await latest.getByText('against Ann').first().waitFor();
  await latest.getByRole('combobox').click();
  await afterNew(pane, '.ephemeral', () => latest.getByRole('option').click());
  await tap('Next');
  await latest.getByText('Step 1 of 7').waitFor();
  const tops = await latest
    .locator('.row button')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(3);
  await afterNew(pane, '.ephemeral', () => tap('Review'));
  await latest.getByRole('button', { name: 'Show as text' }).waitFor();
  await tap('Show as text');
  await latest.getByText('Your choices').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
