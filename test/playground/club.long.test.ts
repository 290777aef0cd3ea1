import { rmSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, openPage } from '../support/browser.js';
import { advance, become, box, calledNames, PUBLIC, playground, send } from './kit.js';

const PHONE = { width: 390, height: 844 };
const screens = (page) => page.locator('.me input').evaluateAll((all) => all.map(({ value }) => value));
const openChannel = (pane) => pane.locator('.channels [aria-current=true] .name').innerText();

browserTest('each screen shows any of eight members, and a badge leads to whoever is called', async () => {
  const page = await openPage((await playground()).url);
  const choose = (side, name) => page.locator('.members').nth(side).getByRole('button', { name }).click();
  await expect.poll(() => page.locator('.members').first().getByRole('button').count()).toBe(8);
  await choose(0, 'Cleo');
  await choose(1, 'Hana');
  const [cleo, hana] = ['Cleo', 'Hana'].map((name) => page.getByRole('region', { name }));
  await cleo.getByRole('button', { name: 'arena' }).click();
  await send(cleo, '/blox challenge opponent:@Gus');
  await expect.poll(() => calledNames(page)).toContain('Gus');

  await box(hana).fill('/he');
  await box(hana).press('Escape');
  await choose(1, 'Gus is being called');
  const gus = page.getByRole('region', { name: 'Gus' });
  expect([await openChannel(gus), await box(gus).inputValue()]).toEqual(['arena', '']);
  await gus.getByRole('button', { name: 'Decline' }).click();
  await expect.poll(() => calledNames(page)).not.toContain('Gus');

  await choose(0, 'Gus');
  expect(await screens(page)).toEqual(['Gus', 'Cleo']);
  await page.reload();
  await expect.poll(() => screens(page)).toEqual(['Gus', 'Cleo']);
});

browserTest('the clock brings a deadline, and stays ahead until the games are deleted', async () => {
  const first = await playground();
  const page = await openPage(first.url, PHONE);
  const dan = await become(page, 'Dan');
  await dan.getByRole('button', { name: 'games' }).click();
  await send(dan, '/blox challenge opponent:@Eve pace:3d');
  await expect.poll(() => calledNames(page)).toContain('Eve');
  const eve = await become(page, 'Eve');
  await eve.getByRole('button', { name: 'Accept' }).click();
  const deadline = () => page.locator(`.pane.front ${PUBLIC} time`).last().innerText();
  await expect.poll(deadline).toBe('in 3 days');
  await advance(page, '+1 day');
  expect(await deadline()).toBe('in 2 days');

  await first.stop();
  const second = await playground(first);
  await page.reload();
  await become(page, 'Eve');
  expect(await deadline()).toBe('in 2 days');
  await advance(page, '+1 week');
  await page.locator('.pane.front').getByRole('button', { name: 'Claim the win' }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  const winner = await become(
    page,
    (await calledNames(page)).find((name) => /Dan|Eve/.test(name)),
  );
  await winner.getByRole('button', { name: 'Claim the win' }).click();
  await winner.getByRole('button', { name: 'Rematch' }).waitFor();
  expect((await calledNames(page)).join()).not.toMatch(/Dan|Eve/);

  await second.stop();
  rmSync(first.config.store.path);
  await playground(first);
  await page.reload();
  const shown = Date.parse(await page.locator('.clock time').getAttribute('datetime'));
  expect(shown).toBeLessThanOrEqual(Date.now());
});
