import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const deny = (s, permission) => s.discord.setBotPermissions(s.channel, EVERYDAY_PERMISSIONS & ~permission);
const refusals = (s) => s.discord.requests.filter(({ status }) => status >= 400 && status < 500);

async function inThread(s) {
  await s.command(s.eve, 'blox challenge', { opponent: s.bob });
  await s.command(s.ann, 'blox challenge', { opponent: s.bob });
  await s.click(s.bob, s.lastPublic(), 'Accept');
  return s.discord.threads(s.channel)[0];
}

/** The game is listed with the reason, moves to a new channel and goes on there. */
async function expectRescue(s, reason) {
  const refuge = s.discord.addChannel(s.guild);
  const list = privateOf(await s.command(s.bob, 'games', {}, refuge));
  expect(list.content).toMatch(reason);
  await s.click(s.bob, list, 'Continue game 1 here');
  expect(s.lastPublic(refuge).pinged).toEqual([s.ann.id]);
  expect(privateOf(await s.command(s.bob, 'game claim', {}, refuge)).content).toMatch(/still has time/);
  expect(publicOf(await s.command(s.ann, 'blox exchange', {}, refuge)).pinged).toEqual([s.bob.id]);
}

test.each([
  ['from the start', 0],
  ['in mid-game', 1],
])('without Attach Files %s, the bot’s own boards are text', async (when, refused) => {
  const s = await server();
  if (when === 'from the start') deny(s, Permission.attachFiles);
  await s.begin();
  deny(s, Permission.attachFiles);
  expect((await s.pass(30 * DAY))[0]).toMatchObject({ content: expect.stringContaining('```'), attachments: [] });
  expect(refusals(s)).toHaveLength(refused);
});

test('without Attach Files, a board that its reply could not carry is text, and says why', async () => {
  const s = await server();
  deny(s, Permission.attachFiles);
  await s.begin();
  s.discord.fail({ path: /callback/, status: 500, times: 4 });
  await s.command(s.ann, 'blox exchange');
  expect(s.lastPublic()).toMatchObject({ content: expect.stringMatching(/Attach Files.*```/s), pinged: [s.bob.id] });
});

test('without Send Messages, play goes on by replies, which warn; nothing is tried until the right is back', async () => {
  const s = await server();
  await s.begin();
  deny(s, Permission.sendMessages);
  expect([...(await s.pass(2 * DAY)), ...(await s.pass(DAY))]).toEqual([]);
  expect(privateOf(await s.command(s.ann, 'games')).content).toMatch(/may not post/);
  expect(publicOf(await s.command(s.ann, 'blox exchange')).content).toMatch(/no reminders.*moderator/);
  expect([await s.pass(2 * DAY), refusals(s).length]).toEqual([[], 1]);
  deny(s, 0n);
  expect(publicOf(await s.command(s.bob, 'blox exchange')).content).not.toMatch(/no reminders/);
  expect(await s.pass(2 * DAY)).toHaveLength(1);
});

test('a thread that cannot be made is explained', async () => {
  const s = await server();
  await s.begin();
  s.discord.fail({ path: /threads/, status: 400, code: 160006, times: 1 });
  expect(publicOf(await s.command(s.eve, 'maze start')).content).toMatch(/channel is taken.*too many/s);
  expect(privateOf(await s.command(s.eve, 'games')).content).toMatch(/no game/);
  deny(s, Permission.createPublicThreads);
  await expectRefusal(s, () => s.command(s.eve, 'blox challenge'), /busy with a game of Blox.*Create Public Threads/s);
  expect(refusals(s)).toHaveLength(1);
});

test.each(['running', 'down'])('a game outlives its channel, deleted while the bot is %s', async (state) => {
  const s = await server();
  await s.begin();
  if (state === 'down') await s.stop();
  s.discord.deleteChannel(s.channel);
  if (state === 'down') await s.start();
  else await expect.poll(async () => (await s.table()).access).toBe('gone');
  await s.pass(2 * DAY);
  await s.pass(2 * DAY);
  expect(refusals(s)).toHaveLength(state === 'down' ? 1 : 0);
  await expectRescue(s, /was deleted/);
});

test.each([
  ['deleted', 'gone', /was deleted/, (s, thread) => s.discord.deleteChannel(thread)],
  ['locked', 'locked', /is locked/, (s, thread) => s.discord.setThread(thread, { locked: true })],
])('a game outlives its thread being %s', async (_, reach, reason, spoil) => {
  const s = await server();
  const thread = await inThread(s);
  spoil(s, thread);
  await expect.poll(async () => (await s.table(thread)).access).toBe(reach);
  await s.pass(4 * DAY);
  expect(refusals(s)).toEqual([]);
  await expectRescue(s, reason);
});

test('nobody is late for the time that a thread was locked', async () => {
  const s = await server();
  const thread = await inThread(s);
  s.discord.setThread(thread, { locked: true });
  await expect.poll(async () => (await s.table(thread)).access).toBe('locked');
  await s.pass(4 * DAY);
  s.discord.setThread(thread, { locked: false });
  await expect.poll(async () => (await s.table(thread)).access).toBe('full');
  expect(privateOf(await s.command(s.bob, 'game claim', {}, thread)).content).toMatch(/still has time/);
});

test('a deleted board or invitation stops nothing', async () => {
  const s = await server();
  s.eve.permissions |= Permission.manageGuild;
  await s.command(s.eve, 'settings', { tidy: true });
  s.discord.deleteMessage(publicOf(await s.command(s.ann, 'blox challenge', { opponent: s.bob })));
  expect(await s.pass(DAY)).toMatchObject([{ content: expect.stringMatching(/no answer/) }]);
  await s.begin();
  s.discord.deleteMessage(s.lastPublic());
  await s.command(s.ann, 'blox exchange');
  expect(publicOf(await s.command(s.bob, 'blox exchange')).attachments).toHaveLength(1);
  expect(refusals(s).map(({ method }) => method)).toEqual(['PATCH', 'DELETE']);
});

test('when a player has left, the opponent is told and can claim', async () => {
  const s = await server();
  await s.begin();
  s.discord.removeMember(s.ann);
  expect(await s.pass(2 * DAY)).toMatchObject([
    { content: expect.stringMatching(/left the server.*claim/), pinged: [s.bob.id] },
  ]);
  await s.pass(DAY);
  expect(publicOf(await s.command(s.bob, 'game claim')).content).toMatch(/Bob\*\* wins/);
  expect(refusals(s)).toHaveLength(1);
});

test('closed DMs are reported, and not tried again', async () => {
  const s = await server();
  s.ann.dmsOpen = false;
  await s.command(s.ann, 'settings', { 'dm-reminders': true });
  await s.begin();
  expect(await s.pass(2 * DAY)).toMatchObject([
    { content: expect.stringMatching(/could not send you this by DM/), pinged: [s.ann.id] },
  ]);
  await s.command(s.ann, 'blox exchange');
  await s.command(s.bob, 'blox exchange');
  expect([(await s.pass(2 * DAY)).length, refusals(s).length]).toEqual([1, 1]);
  expect(privateOf(await s.command(s.ann, 'settings')).content).toMatch(/DMs were closed/);
});

test.each([
  { status: 429, retryAfter: 0.05, times: 1 },
  { status: 500, times: 2 },
  { status: 500, times: 1, afterApplying: true },
])('a reminder goes once through %o', async (fault) => {
  const s = await server();
  await s.begin();
  s.discord.fail({ path: /\/messages$/, ...fault });
  expect([...(await s.pass(2 * DAY)), ...(await s.pass(HOUR))]).toHaveLength(1);
});

test('a move made while Discord fails is announced once it recovers, with growing waits', async () => {
  const s = await server();
  await s.begin();
  const lift = s.discord.fail({ path: /callback|\/messages$/, status: 500 });
  s.discord.command(s.ann, s.channel, 'blox exchange');
  await expect.poll(async () => (await s.table()).outbox.length).toBe(1);
  await s.bot.idle();
  for (let tries = 0; tries < 3; tries++) await s.pass(HOUR);
  lift();
  expect(await s.pass(MINUTE)).toEqual([]);
  expect(await s.pass(2 * MINUTE)).toMatchObject([{ pinged: [s.bob.id] }]);
});

test('a move made while the gateway is down is played when it resumes', async () => {
  const s = await server();
  await s.begin();
  s.discord.dropGateway();
  s.discord.command(s.ann, s.channel, 'blox exchange');
  await s.discord.until(() => s.lastPublic().pinged.includes(s.bob.id));
  expect(publicOf(await s.command(s.bob, 'blox exchange')).pinged).toEqual([s.ann.id]);
  expect(s.discord.identifies).toBe(1);
});

test('a passing refusal leaves DMs on, and a DM about a deleted channel points to /games', async () => {
  const s = await server();
  for (const member of [s.ann, s.bob]) await s.command(member, 'settings', { 'dm-reminders': true });
  await s.begin();
  s.discord.fail({ path: /@me\/channels/, status: 400, code: 40003, times: 1 });
  await s.pass(2 * DAY);
  expect(privateOf(await s.command(s.ann, 'settings')).content).toContain('`dm-reminders`: on');
  await s.command(s.ann, 'blox exchange');
  s.discord.deleteChannel(s.channel);
  await expect.poll(async () => (await s.table()).access).toBe('gone');
  await s.pass(2 * DAY);
  expect(s.discord.directMessages(s.bob)).toMatchObject([{ content: expect.stringContaining('/games') }]);
});
