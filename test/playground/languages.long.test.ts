import { expect } from 'vitest';
import { LANGUAGES, say } from '../../src/i18n/text.js';
import { browserTest, openPage } from '../support/browser.js';
import { chooseLanguage, playground } from './kit.js';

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
