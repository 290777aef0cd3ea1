import { expect, test } from 'vitest';
import { Random } from '../../src/sdk/random.js';
import { nextCommand } from '../e2e/blox-moves.js';
import { emptyServer, privateOf, publicOf } from '../support/server.js';

test('after kill -9 every move shown is stored, every move stored is shown, and the game goes on', async () => {
  const s = await emptyServer();
  const random = new Random('kills');
  // An old board loses its picture, so these are all that were ever shown.
  const boards = () =>
    new Set(s.discord.everPublic.filter(({ attachments }) => attachments.length > 0).map(({ id }) => id)).size;
  let run = await s.spawn();
  await s.begin();
  await expect.poll(async () => (await s.table()).outbox).toEqual([]);
  const saved = (before) => expect.poll(async () => (await s.table()).match.revision).toBeGreaterThan(before.revision);
  const moments = [
    () => undefined,
    (_, before) => saved(before),
    (turn) => turn.acknowledged,
    (turn) => turn.until(publicOf),
    (turn) => turn.until(privateOf),
    (_, before) => saved(before).then(() => expect.poll(async () => (await s.table()).outbox).toEqual([])),
  ];
  for (const moment of moments) {
    const [{ match }, shownBefore] = [await s.table(), boards()];
    const { member, name, options } = nextCommand(s, match, random);
    await moment(s.discord.command(member, s.channel, name, options), match);
    await run.kill();
    const stored = (await s.table()).match.moves.length - match.moves.length;
    expect(stored).toBeGreaterThanOrEqual(boards() - shownBefore);
    run = await s.spawn();
    await expect.poll(async () => (await s.table()).outbox, { timeout: 20_000 }).toEqual([]);
    expect(boards() - shownBefore).toBeGreaterThanOrEqual(stored);
  }
  const { member, name, options } = nextCommand(s, (await s.table()).match, random);
  expect(publicOf(await s.command(member, name, options)).attachments).toHaveLength(1);
});

test('a move saved but not shown is announced after the restart', async () => {
  const s = await emptyServer();
  const run = await s.spawn();
  await s.begin();
  await expect.poll(async () => (await s.table()).outbox).toEqual([]);
  const lift = s.discord.fail({ path: /callback|messages/, until: new Promise(() => {}) });
  s.discord.command(s.ann, s.channel, 'blox exchange');
  await expect.poll(async () => (await s.table()).match.moves.length, { timeout: 10_000 }).toBe(1);
  await run.kill();
  lift();
  await s.start();
  await s.discord.until(() => s.lastPublic().pinged.includes(s.bob.id));
  expect(s.lastPublic().attachments[0].description).toBeTruthy();
});

test('a token that is reset ends the process with the way out, and the board that it held up comes later', async () => {
  const s = await emptyServer();
  const run = await s.spawn();
  await s.begin();
  await expect.poll(async () => (await s.table()).outbox).toEqual([]);
  const lifts = [s.discord.fail({ path: /callback/, status: 500 }), s.discord.fail({ path: /messages$/, status: 401 })];
  s.discord.command(s.ann, s.channel, 'blox exchange');
  await s.discord.until(() => s.discord.requests.some(({ status }) => status === 401));
  s.discord.resetToken();
  expect(await run.exited).toBe(1);
  expect(run.output).toMatch(/Discord rejected DISCORD_TOKEN[^\n]*\n$/);
  for (const lift of lifts) lift();
  await s.spawn({ DISCORD_TOKEN: s.discord.token });
  await s.discord.until(() => s.lastPublic().pinged.includes(s.bob.id));
  expect(s.lastPublic().attachments).toHaveLength(1);
});
