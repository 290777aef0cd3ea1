import { expect } from 'vitest';
import { afterNew, browserTest, openPage } from '../support/browser.js';
import { box, chooseLanguage, handWithMenu, PUBLIC, panesOf, playground, send } from './kit.js';

const PHONE = { width: 390, height: 844 };
const play = (pane) => pane.getByRole('button', { name: 'Play', exact: true }).last();
const pinned = async (pane, message) => pane.locator(`[data-id="${await message.getAttribute('data-id')}"]`);
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

async function open(size) {
  const page = await openPage((await playground()).url, size);
  const mover = page.getByRole('region', { name: await page.locator('.pane.front').getAttribute('aria-label') });
  return { page, mover };
}

function inSight(locator) {
  return locator.evaluate((element) => {
    const [own, log] = [element, element.closest('.log')].map((each) => each.getBoundingClientRect());
    return Math.min(own.bottom, log.bottom) - Math.max(own.top, log.top) >= Math.min(own.height, log.height) - 2;
  });
}

/** A private message whose buttons edit it: the fleet to place. */
async function openFleet(pane) {
  await pane.getByRole('button', { name: 'games' }).click();
  await send(pane, '/battleship challenge level:easy');
  return pinned(pane, pane.locator('.ephemeral', { hasText: 'at random' }));
}

browserTest('a tap leaves the message that it edits in sight, and goes to one that it adds', async () => {
  const { mover } = await open();
  const fleet = await openFleet(mover);
  for (let times = 0; times < 3; times++) await afterNew(mover, '.ephemeral', () => send(mover, '/help'));
  expect(await inSight(fleet)).toBe(false);
  const picture = () => fleet.locator('.picture img').getAttribute('src');
  const before = await picture();
  await fleet.getByRole('button', { name: 'at random' }).click();
  await expect.poll(picture).not.toBe(before);
  await fleet.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  expect(await inSight(fleet)).toBe(true);

  await mover.getByRole('button', { name: 'general' }).click();
  for (let times = 0; times < 2; times++) await afterNew(mover, '.ephemeral', () => send(mover, '/help'));
  await afterNew(mover, '.ephemeral', () => play(mover).click());
  await expect.poll(() => inSight(mover.locator('.ephemeral').last())).toBe(true);
});

browserTest('a double click counts once, on a button, a menu, its choice and Dismiss', async () => {
  const { page, mover } = await open();
  const sent = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload).action.type)));
  await page.reload();
  // The bot answers between the two clicks, as it does for a person.
  async function doubleClick(target, answered) {
    await target.click();
    await answered();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  const hands = mover.locator('.ephemeral');
  await doubleClick(play(mover), () => hands.waitFor());
  await doubleClick(hands.getByRole('button', { name: 'Dismiss' }), () => hands.waitFor({ state: 'detached' }));
  await play(mover).dblclick();
  await afterNew(mover, PUBLIC, () => hands.locator('.row button').first().dblclick());
  expect(sent).toEqual(['use', 'dismiss', 'use', 'use']);
  const menu = await handWithMenu(page, mover);
  sent.length = 0;
  await menu.dblclick();
  await mover.getByRole('option').first().dblclick();
  await mover.getByText('brought a piece in').first().waitFor();
  expect(sent).toEqual(['use']);
  expect([await page.getByRole('alert').count(), page.context().pages().length]).toEqual([0, 1]);
});

browserTest('an optional option left empty is absent, unless it was just picked from the list', async () => {
  const { page } = await open();
  const [ann] = panesOf(page);
  for (const [channel, option] of [
    ['games', 'position'],
    ['arena', 'opponent'],
  ]) {
    await ann.getByRole('button', { name: channel }).click();
    await box(ann).fill(`/blox challenge ${option}:`);
    await ann.getByRole('listbox', { name: option }).waitFor();
    await box(ann).press('Enter');
    await ann.getByRole('button', { name: 'Withdraw' }).click();
    await ann.getByRole('button', { name: 'Withdraw' }).waitFor({ state: 'detached' });
    expect(await ann.locator('.invocation .mention').first().getAttribute('title')).toBe('');
  }

  await box(ann).fill('/blox challenge ');
  await ann.getByRole('option', { name: /^position/ }).click();
  await ann.getByRole('option', { name: 'Choose a file', selected: true }).waitFor();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), box(ann).press('Enter')]);
  await chooser.setFiles({ name: 'old.txt', mimeType: 'text/plain', buffer: Buffer.from('x') });
  await expect.poll(() => box(ann).inputValue()).toContain('old.txt');
  await send(ann, '/blox challenge position:other.txt');
  expect(await ann.getByRole('alert').innerText()).toContain('choose it from the list');
});

browserTest('values without their names get the line as it is written', async () => {
  const { page, mover } = await open();
  await box(mover).fill('/blox add S1 2');
  await mover.getByRole('option', { name: '/blox add card:S1 column:2', selected: true }).waitFor();
  await box(mover).press('Enter');
  expect(await box(mover).inputValue()).toBe('/blox add card:S1 column:2 ');

  const advice = {
    '/blox add S1 2': 'like this: /blox add card:S1 column:2',
    '/blox add card:S1 2': 'like this: /blox add card:S1 column:2',
    '/blox add card=S1 column=2': 'like this: /blox add card:… column:…',
    '/blox add card:S1 col:2': 'like this: /blox add card:… column:…',
    '/blox add': 'like this: /blox add card:… column:…',
    '/maze start small please': 'like this: /maze start',
  };
  const problem = () => mover.getByRole('alert').innerText();
  for (const [line, expected] of Object.entries(advice)) {
    await send(mover, line);
    expect(await problem(), line).toContain(expected);
  }
  await chooseLanguage(page, 'fr');
  await page.getByText('Bac à sable').waitFor();
  await send(page.locator('.pane.front'), '/blox add S1 2');
  expect(await page.getByRole('alert').innerText()).toMatch(/comme ceci\s: \/blox add card:S1 column:2/);
});

browserTest('the keyboard keeps its place through a move, a dismissal and the Send button', async () => {
  const { page, mover } = await open();
  const focusedMessage = mover.locator('.message:focus');
  await afterNew(mover, '.ephemeral', () => play(mover).press('Enter'));
  expect(await hasFocus(mover.locator('.ephemeral'))).toBe(true);
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await afterNew(mover, PUBLIC, () => page.keyboard.press('Enter'));
  expect(await focusedMessage.count()).toBe(1);
  expect(await inSight(focusedMessage)).toBe(true);

  await box(mover).fill('/help');
  await afterNew(mover, '.ephemeral', () => mover.getByRole('button', { name: 'Send' }).click());
  expect(await hasFocus(box(mover))).toBe(true);
  const help = await pinned(mover, mover.locator('.ephemeral').last());
  await help.getByRole('button', { name: 'Dismiss' }).press('Enter');
  await help.waitFor({ state: 'detached' });
  expect(await hasFocus(mover.locator('.message').last())).toBe(true);
});

browserTest('each hint points at its control, at every width and in both languages', async () => {
  const { page } = await open(PHONE);
  const pane = page.locator('.pane.front');
  const pointedAt = () =>
    pane.locator('.hint').evaluate((hint) => {
      const { left, bottom } = hint.getBoundingClientRect();
      const arrow = getComputedStyle(hint, '::before');
      const tip = left + Number.parseFloat(arrow.left) + Number.parseFloat(arrow.width) / 2;
      return document.elementFromPoint(tip, bottom + 20) === hint.parentElement.querySelector('.row button');
    });
  for (const step of [/Play|Jouer/, /a move|ton coup/]) {
    for (const [language, code] of Object.entries({ Français: 'fr', English: 'en' })) {
      await chooseLanguage(page, code);
      for (const width of [320, 390, 1280]) {
        await page.setViewportSize({ ...PHONE, width });
        expect(await pane.locator('.hint').innerText()).toMatch(step);
        await expect.poll(pointedAt, { message: `${language}, ${width} px` }).toBe(true);
      }
    }
    await afterNew(pane, '.ephemeral', () => play(pane).click());
  }
});
