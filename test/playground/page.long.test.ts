import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { afterNew, browserTest, openPage, playByMouse } from '../support/browser.js';
import { box, chooseLanguage, handWithMenu, idsOf, PUBLIC, panesOf, playground, send } from './kit.js';

browserTest('a newcomer moves in two clicks, on a phone, and carries on after a restart', async () => {
  const first = await playground();
  const page = await openPage(first.url, { width: 375, height: 667 });
  expect(await page.locator('.hint:visible').innerText()).toContain('Play');
  expect(await page.locator('.pane:visible').count()).toBe(1);
  await playByMouse(page);
  expect(await page.locator('.hint').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  const shown = await idsOf(page, PUBLIC);

  await first.stop();
  await page.locator('.offline').waitFor();
  await playground(first);
  await page.locator('.offline').waitFor({ state: 'detached' });
  await page.reload();
  await page
    .locator('.pane:visible .picture img')
    .last()
    .evaluate((picture) => picture.decode());
  expect(await idsOf(page, PUBLIC)).toEqual(shown);
  await playByMouse(page);
});

browserTest('two members play by mouse and by keyboard, and neither is sent the other’s hand', async () => {
  const page = await openPage((await playground()).url);
  const received = new Map();
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) =>
      received.set(socket.url(), (received.get(socket.url()) ?? '') + payload),
    ),
  );
  await page.reload();
  const [ann, bob] = panesOf(page);
  for (const pane of [ann, bob]) await pane.getByRole('button', { name: 'games' }).click();
  await send(ann, '/blox challenge opponent:@Bob');
  await bob.getByRole('button', { name: 'Accept' }).click();
  await bob.getByRole('button', { name: 'Play', exact: true }).waitFor();

  for (let turns = 0, typed = 0; turns < 2 || typed === 0; turns++) {
    await playByMouse(page);
    const mover = (await ann.locator(PUBLIC).last().getAttribute('class')).includes('pinged') ? ann : bob;
    await afterNew(mover, '.ephemeral', () => send(mover, '/hand'));
    const entering = mover === ann ? /S[1-4]/ : /N[1-4]/;
    // The deal is random, and some hands have no card that brings a piece in.
    if (!(await mover.locator('.ephemeral').last().innerText()).match(entering)) {
      await afterNew(mover, '.ephemeral', () => afterNew(mover, PUBLIC, () => send(mover, '/blox exchange')));
      continue;
    }
    typed++;
    await box(mover).fill('/blox ad');
    for (const next of [/card:$/, /column:$/, /column:\d $/]) {
      await mover.getByRole('option', { selected: true }).waitFor();
      await box(mover).press('Enter');
      await expect.poll(() => box(mover).inputValue()).toMatch(next);
    }
    await afterNew(mover, '.ephemeral', () => afterNew(mover, PUBLIC, () => box(mover).press('Enter')));
  }

  const hands = [await idsOf(ann, '.ephemeral'), await idsOf(bob, '.ephemeral')];
  const streams = [...received.keys()].sort().map((url) => received.get(url));
  for (const [seat, ids] of hands.entries()) {
    expect(ids.length).toBeGreaterThan(0);
    expect(ids.filter((id) => streams[seat].includes(id))).toEqual(ids);
    expect(ids.filter((id) => streams[1 - seat].includes(id))).toEqual([]);
  }
});

browserTest('menus take the keyboard', async () => {
  const page = await openPage((await playground()).url);
  const [ann] = panesOf(page);
  await (await handWithMenu(page, ann)).press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect.poll(() => ann.locator('.log').innerText()).toContain('Ann brought a piece in');
});

browserTest('names stay text, files go both ways, buttons take the keyboard, and the language switches', async () => {
  const page = await openPage((await playground()).url);
  const mover = page.getByRole('region', { name: await page.locator('.pane.front').getAttribute('aria-label') });
  await mover.getByRole('button', { name: 'Play', exact: true }).press('Enter');
  await afterNew(mover, PUBLIC, () => mover.locator('.ephemeral .row button').first().press('Enter'));

  const [ann, bob] = panesOf(page);
  const name = 'Ann <img src=x> **b**';
  await ann.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await send(ann, '/blox add card:S1 column:99');
  expect(await ann.getByRole('alert').innerText()).toContain('column');

  await send(ann, '/game export');
  const [download] = await Promise.all([page.waitForEvent('download'), ann.locator('.file').first().click()]);
  const buffer = readFileSync(await download.path());
  for (const pane of [ann, bob]) await pane.getByRole('button', { name: 'arena' }).click();
  await box(ann).fill('/blox challenge position:');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), ann.getByRole('option').click()]);
  await chooser.setFiles({ name: 'my position.txt', mimeType: 'text/plain', buffer });
  await expect.poll(() => box(ann).inputValue()).toContain('my position.txt');
  await box(ann).press('Enter');
  await bob.locator('.picture').waitFor();
  expect(await bob.locator('.content').last().innerText()).toContain(name);
  expect(await page.locator('img[src="x"]').count()).toBe(0);

  await chooseLanguage(page, 'fr');
  await page.getByText('Bac à sable').waitFor();
  await bob.getByRole('button', { name: 'Accept' }).click();
  await bob.getByRole('button', { name: 'Jouer' }).waitFor();
});

browserTest('threads, direct messages and Discord’s markup are shown', async () => {
  const first = await playground();
  await first.stop();
  const path = `${first.config.store.path}.messages.json`;
  const saved = JSON.parse(readFileSync(path, 'utf8'));
  const [{ id: parentId, guildId }] = saved.channels;
  const [thread, direct] = ['1100000000000000031', '1100000000000000032'];
  saved.channels.push(
    { id: thread, type: 11, name: 'side game', guildId, parentId },
    { id: direct, type: 1, name: 'ann', recipient: { id: Object.keys(saved.names)[0], username: 'ann', bot: false } },
  );
  const due = Math.round(Date.now() / 1000) + 7200;
  const links = `<#${thread}> https://discord.com/channels/${guildId}/${thread}`;
  const board = saved.messages.findLast(({ visibleTo }) => !visibleTo);
  board.content = `## Title\n- item <t:${due}:R>\n${links}\n-# small\n\`\`\`\n- code\n\`\`\``;
  writeFileSync(path, JSON.stringify(saved));

  const [ann, bob] = panesOf(await openPage((await playground({ folder: first.folder })).url));
  const content = ann.locator('.content').last();
  expect(await content.innerText()).toMatch(/^Title\nitem in 2 hours\n#side game #side game\n+small\n- code$/);
  expect(await content.locator('.item').allInnerTexts()).toEqual(['item in 2 hours']);
  await content.getByRole('button').last().click();
  expect(await ann.locator('h2').innerText()).toContain('side game');
  expect([await ann.locator('.direct').count(), await bob.locator('.direct').count()]).toEqual([1, 0]);
});

browserTest('the other games need nothing of the page: typed choices, edits, locked buttons and a film', async () => {
  const page = await openPage((await playground()).url);
  const [ann, bob] = panesOf(page);
  await ann.getByRole('button', { name: 'games' }).click();
  await afterNew(ann, '.ephemeral', () => send(ann, '/battleship challenge level:easy name-sunk:true'));
  await expect.poll(() => ann.locator('.ephemeral').last().getByRole('button').count()).toBeGreaterThan(1);

  await bob.getByRole('button', { name: 'arena' }).click();
  await afterNew(bob, PUBLIC, () => send(bob, '/maze start size:small'));
  const board = bob.locator(PUBLIC).last();
  const before = await board.innerText();
  await board
    .locator('button:enabled', { hasText: /[NSEW]$/ })
    .first()
    .click();
  await expect.poll(() => board.innerText()).not.toBe(before);
  expect(await bob.locator(PUBLIC).count()).toBe(1);
  // That one step may have been into a trap.
  const over = await board.getByRole('button', { name: 'Play again' }).count();
  if (!over) {
    await send(bob, '/game resign');
    await afterNew(bob, PUBLIC, () => bob.getByRole('button', { name: 'Resign', exact: true }).click());
  }
  await afterNew(bob, PUBLIC, () => send(bob, '/game replay'));
  const film = bob.locator(`${PUBLIC} .picture img`).last();
  expect(await film.evaluate((picture) => picture.decode().then(() => picture.alt))).toContain('animation');
});

browserTest('a challenge in a taken channel leads to a thread once it is accepted', async () => {
  const [ann, bob] = panesOf(await openPage((await playground()).url));
  await send(ann, '/points challenge opponent:@Bob');
  await bob.getByRole('button', { name: 'Accept' }).waitFor();
  expect(await bob.locator('.channels .thread').count()).toBe(0);
  await bob.getByRole('button', { name: 'Accept' }).click();
  await bob.locator('.content button.mention').last().click();
  expect(await bob.locator('h2').innerText()).toContain('Ann vs Bob');
  await bob.locator(`${PUBLIC} .picture`).waitFor();
});
