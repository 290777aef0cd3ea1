import { expect } from 'vitest';
import { LANGUAGES, say } from '../../src/i18n/text.js';
import { browserTest, openPage } from '../support/browser.js';
import { box, chooseLanguage, playground, send } from './kit.js';

browserTest('the top bar names every language, and fits a phone in each', async () => {
  const page = await openPage((await playground()).url);
  await page.locator('.top').waitFor();
  expect(await page.locator('.top option').allTextContents()).toEqual(
    LANGUAGES.map((language) => say(language, 'language-name')),
  );
  const overflowing = (parts) =>
    parts
      .filter((part) => part.scrollWidth > part.clientWidth || part.getBoundingClientRect().right > window.innerWidth)
      .map((part) => part.className);
  for (const language of LANGUAGES) {
    await chooseLanguage(page, language);
    for (const width of [320, 390, 780, 920, 1120]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.locator('.top, .switch').evaluateAll(overflowing), `${language}, ${width} px`).toEqual([]);
    }
  }
});

browserTest('on the narrowest phone, the channels, a command and the hint of the box are whole', async () => {
  const page = await openPage((await playground()).url, { width: 320, height: 700 });
  const pane = page.locator('.pane:visible');
  await send(pane, '/tournament create game:blox');
  await pane.locator('.invocation', { hasText: '/tournament create' }).waitFor();
  const overflowing = (parts) =>
    parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className);
  const spareRoom = (input) => {
    const context = document.createElement('canvas').getContext('2d');
    const { fontSize, fontFamily } = getComputedStyle(input, '::placeholder');
    context.font = `${fontSize} ${fontFamily}`;
    return input.clientWidth - context.measureText(input.placeholder).width;
  };
  for (const language of LANGUAGES) {
    await chooseLanguage(page, language);
    expect(await pane.locator('.places, .invocation, .log').evaluateAll(overflowing), language).toEqual([]);
    expect(await box(pane).evaluate(spareRoom), language).toBeGreaterThanOrEqual(0);
  }
});

browserTest("a card's arrow and its code stay on one line", async () => {
  const page = await openPage((await playground()).url, { width: 320, height: 700 });
  await page.locator('.pane:visible').getByRole('button', { name: 'Play', exact: true }).click();
  const cards = page.locator('.pane:visible .ephemeral .unbroken');
  await cards.nth(4).waitFor();
  for (let width = 280; width <= 400; width += 10) {
    await page.setViewportSize({ width, height: 700 });
    const lines = await cards.evaluateAll((all) => all.map((card) => card.getClientRects().length));
    expect(lines, `${width} px`).toEqual([1, 1, 1, 1, 1]);
  }
});
