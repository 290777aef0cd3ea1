import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';
import { stepInMaze } from '../maze/typed-step.js';
import { components, publicOf, server } from '../support/server.js';

// Each holds one thing up for longer than the test lasts, and sees the rest happen meanwhile.

const postsTo = ({ id }) => new RegExp(`^/channels/${id}/messages$`);
const reminders = (s, channel) => s.discord.messages(channel).filter(({ content }) => content.startsWith('⏰'));
const refused = (s) => s.discord.requests.filter(({ status }) => status >= 429);

test.each([
  ['one long wait', 3600],
  ['short waits without end', 0.2],
])('a channel limited by %s holds up neither another channel nor its own replies', async (_, retryAfter) => {
  const s = await server();
  const other = s.discord.addChannel(s.guild);
  await s.begin();
  await s.pass(HOUR);
  await s.begin('blox', {}, other);
  const lift = s.discord.fail({ path: postsTo(s.channel), status: 429, retryAfter });
  s.clock.ahead += 2 * DAY - HOUR;
  await s.discord.until(() => refused(s).length > 0);
  s.clock.ahead += HOUR;
  await s.discord.until(() => reminders(s, other).length === 1);
  expect(publicOf(await s.command(s.ann, 'blox exchange')).pinged).toEqual([s.bob.id]);
  expect(reminders(s, s.channel)).toEqual([]);
  lift();
});

test('a limited reminder is posted when Discord said to come back', async () => {
  const s = await server();
  await s.begin();
  s.discord.fail({ path: postsTo(s.channel), status: 429, retryAfter: 0.8, times: 1 });
  await s.pass(2 * DAY);
  await s.discord.until(() => reminders(s, s.channel).length === 1);
  expect(refused(s)).toHaveLength(1);
});

test.each([
  ['is tried again, after a restart too', (s) => s.stop().then(s.start), [/still your turn/], 1],
  ['is dropped once its player has moved', (s) => s.command(s.ann, 'blox exchange'), [], 0],
  ['gives way to the word that the time is up', (s) => s.pass(DAY), [/out of time/], 0],
])('a reminder that could not be posted %s', async (_, meanwhile, expected, dms) => {
  const s = await server();
  await s.command(s.ann, 'settings', { 'dm-reminders': true });
  await s.begin();
  const lift = s.discord.fail({ path: /^\/channels\/\d+\/messages$/, status: 500 });
  expect(await s.pass(2 * DAY)).toEqual([]);
  await meanwhile(s);
  await s.pass(0);
  lift();
  const before = s.discord.messages(s.channel).length;
  await s.pass(10 * MINUTE);
  await s.pass(HOUR);
  const posted = s.discord.messages(s.channel).slice(before);
  expect(posted.map(({ content }) => content)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect([s.discord.directMessages(s.ann).length, (await s.table()).outbox]).toEqual([dms, []]);
});

test('typed steps whose edits are limited leave one board, at the last of them', async () => {
  const s = await server();
  const board = publicOf(await s.command(s.ann, 'maze start', { hp: 1000 }));
  s.discord.fail({ method: 'patch', path: /^\/channels/, status: 429, retryAfter: 1, times: 1 });
  for (let step = 0; step < 2; step++) await stepInMaze(s);
  await expect.poll(async () => (await s.table()).outbox).toEqual([]);
  expect(s.discord.messages(s.channel)).toEqual([board]);
  expect(components(board)[0].custom_id).toContain(':r2:');
});

test('a slow board that lands after the next one shrinks to its line', async () => {
  const s = await server();
  await s.begin();
  let release: () => void;
  s.discord.fail({ path: /callback/, status: 500, times: 4 });
  s.discord.fail({ path: postsTo(s.channel), until: new Promise((resolve) => (release = resolve)), times: 1 });
  s.discord.command(s.ann, s.channel, 'blox exchange');
  await s.discord.until(() => refused(s).length === 4);
  const board = publicOf(await s.discord.command(s.bob, s.channel, 'blox exchange').until(publicOf));
  await expect.poll(async () => (await s.table()).boardId).toBe(board.id);
  release();
  await s.bot.idle();
  await s.bot.catchUp();
  expect(s.lastPublic()).toMatchObject({
    content: expect.stringMatching(/^Earlier.*Ann/),
    attachments: [],
    components: [],
  });
  expect((await s.table()).boardId).toBe(board.id);
});
