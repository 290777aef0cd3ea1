import { expect } from 'vitest';
import { browserTest, openPage } from '../support/browser.js';
import { box, playground, send } from './kit.js';

const tops = (row) => row.locator('.button').evaluateAll((all) => all.map((each) => each.offsetTop));

browserTest(
  'on a phone, a newcomer goes from a bare /help to a lesson, and a tapped command fills the box',
  async () => {
    const page = await openPage((await playground()).url, { width: 390, height: 844 });
    const pane = page.locator('.pane:visible');
    const message = pane.locator('.ephemeral');
    await pane.getByRole('button', { name: 'games' }).click();
    await send(pane, '/help');
    await message.getByRole('button', { name: '/blox challenge' }).click();
    expect(await box(pane).inputValue()).toBe('/blox challenge ');
    await pane.getByRole('option', { name: 'opponent' }).first().waitFor();
    await box(pane).fill('');

    for (const row of await message.locator('.row').all()) expect(new Set(await tops(row)).size).toBe(1);
    await message.getByRole('button', { name: 'Learn' }).first().click();
    await message.getByText('Lesson 1 of').waitFor();
    expect(await message.count()).toBe(1);
  },
);

browserTest('on a phone, five short buttons share a line, and five long ones wrap whole', async () => {
  const page = await openPage((await playground()).url, { width: 390, height: 844 });
  const row = page.locator('.pane:visible .row').last();
  const fill = (label) =>
    row.evaluate((element, textContent) => {
      const make = () => Object.assign(document.createElement('button'), { className: 'button', textContent });
      element.replaceChildren(...Array.from({ length: 5 }, make));
    }, label);
  await fill('A10');
  expect(new Set(await tops(row)).size).toBe(1);
  await fill('Knock off c3');
  expect(new Set(await tops(row)).size).toBeGreaterThan(1);
  expect(await row.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
