import { expect } from 'vitest';
import { browserTest, openPage, playByMouse } from '../support/browser.js';
import { advance, become, calledNames, PUBLIC, playground, send } from './kit.js';

const ENTRANTS = ['Cleo', 'Dan', 'Eve', 'Finn', 'Gus'];

browserTest('on a phone, one person plays a knockout of five to its winner', async () => {
  const page = await openPage((await playground()).url, { width: 390, height: 844 });
  const pane = page.locator('.pane.front');
  const threads = () => pane.locator('.thread .name').allInnerTexts();
  const called = async () => (await calledNames(page)).filter((name) => ENTRANTS.includes(name));
  const playersOf = (thread) => ENTRANTS.filter((name) => thread.includes(name));
  const open = (channel) => pane.locator('.channels').getByRole('button', { name: channel }).click();
  const until = (read) => expect.poll(read, { timeout: 20_000 });
  async function toMoveIn(thread) {
    const find = async () => (await called()).find((name) => thread.includes(name));
    await until(find).toBeDefined();
    return find();
  }
  /** Gives the winner. */
  async function moveThenResign(thread) {
    await become(page, await toMoveIn(thread));
    await open(thread);
    await playByMouse(page);
    const [loser, winner] = playersOf(thread);
    await become(page, loser);
    await open(thread);
    await send(pane, '/game resign');
    await pane.getByRole('button', { name: 'Resign', exact: true }).click();
    await pane.locator(PUBLIC, { hasText: `${winner} wins` }).waitFor();
    return winner;
  }

  await become(page, 'Ann');
  await open('arena');
  await send(pane, '/tournament create game:blox pace:1d');
  for (const name of ENTRANTS) {
    await become(page, name);
    await pane.getByRole('button', { name: 'Join' }).click();
    await pane.getByText('You are in').waitFor();
  }
  await become(page, 'Ann');
  await send(pane, '/tournament start');

  // Three have a bye, and two of those can meet at once.
  await until(threads).toHaveLength(2);
  await until(called).toHaveLength(2);
  const opening = (await threads()).find((name) => name.includes('1'));
  const qualified = await moveThenResign(opening);

  await until(threads).toHaveLength(3);
  const semiFinals = (await threads()).filter((name) => name !== opening);
  expect(semiFinals.flatMap(playersOf).sort()).toEqual(
    ENTRANTS.filter((name) => name === qualified || !opening.includes(name)),
  );
  const late = [await toMoveIn(semiFinals[0]), await toMoveIn(semiFinals[1])];
  await advance(page, '+1 day');
  expect(await threads()).toHaveLength(3);
  await advance(page, '+1 day');

  await until(threads).toHaveLength(4);
  const [final] = await threads();
  const finalists = semiFinals.flatMap(playersOf).filter((name) => !late.includes(name));
  expect(playersOf(final)).toEqual(finalists.sort());
  const champion = await moveThenResign(final);

  await become(page, champion);
  await open('arena');
  const announcement = pane.locator('.pinged', { hasText: `@${champion} wins the tournament` });
  await announcement.locator('.picture img').evaluate((picture) => picture.decode());
  expect(await called()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
