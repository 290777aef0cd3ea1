import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/manager/time.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const THREADS = /\/threads$/;
const liveInvitations = (s) =>
  s.discord.messages(s.channel).filter(({ components }) => JSON.stringify(components).includes('accept:'));

test('while threads are limited the member is answered, asking again adds nothing, and the match comes later', async () => {
  const s = await server();
  await s.begin();
  s.discord.fail({ path: THREADS, status: 429, retryAfter: 300, times: 1 });
  const invitation = publicOf(await s.command(s.eve, 'points challenge', { opponent: s.bob }));
  const stale = { ...invitation };
  expect(privateOf(await s.click(s.bob, invitation, 'Accept')).content).toMatch(/try again <t:\d+:R>/);
  expect(privateOf(await s.click(s.bob, stale, 'Accept')).content).toMatch(/on its way/);
  await expectRefusal(s, () => s.command(s.eve, 'points challenge', { opponent: s.bob }), /on its way/);
  expect(privateOf(await s.command(s.eve, 'games')).content).toMatch(/waiting for its thread/);
  await s.stop();
  await s.start();
  expect(await s.pass(4 * MINUTE)).toEqual([]);
  await s.pass(2 * MINUTE);
  const [thread, ...more] = s.discord.threads(s.channel);
  expect([more, s.lastPublic()]).toMatchObject([
    [],
    { content: expect.stringContaining(thread.id), pinged: [s.eve.id, s.bob.id] },
  ]);
  const { match } = await s.table(thread);
  expect(match.clocks[0].deadline - s.clock.now()).toBeGreaterThan(3 * DAY - MINUTE);
});

test('a thread that Discord is slow to open is not waited for in silence, nor opened twice', async () => {
  const s = await server();
  await s.begin();
  let release: () => void;
  s.discord.fail({ path: THREADS, until: new Promise((resolve) => (release = resolve)) });
  const asked = await s.discord.command(s.eve, s.channel, 'maze start').until(privateOf);
  expect(privateOf(asked).content).toMatch(/slow to open/);
  const retrying = s.pass(MINUTE);
  await expect.poll(async () => (await s.backend.due(s.clock.now(), 1)).length).toBe(0);
  release();
  await Promise.all([retrying, s.bot.idle()]);
  expect([s.discord.threads(s.channel).length, s.lastPublic().pinged]).toEqual([1, [s.eve.id]]);
});

test('a match that waits for its thread takes the channel if that comes free, and is given up after a day', async () => {
  const s = await server();
  await s.begin();
  s.discord.fail({ path: THREADS, status: 500 });
  await s.command(s.eve, 'maze start');
  await s.resign(s.ann);
  await s.pass(MINUTE);
  expect((await s.table()).match.game).toBe('maze');
  await s.command(s.bob, 'maze start');
  expect(await s.pass(DAY)).toMatchObject([
    { content: expect.stringMatching(/could not start.*for hours/s), pinged: [s.bob.id] },
  ]);
});

test('a challenge made while the channel was taken starts there once it is free', async () => {
  const s = await server();
  await s.begin();
  const invitation = publicOf(await s.command(s.eve, 'points challenge'));
  await s.resign(s.ann);
  await s.click(s.bob, invitation, 'Accept');
  expect([(await s.table()).match.game, s.discord.threads(s.channel)]).toEqual(['points', []]);
});

test.each([
  ['an announcement channel', 'announcement', false, 10],
  ['a thread of one', 'announcement', true, 10],
  ['a forum', 'forum', true, 11],
  ['a media channel', 'media', true, 11],
  ['a thread', 'text', true, 11],
])('in %s, a second game gets a thread and plays', async (_, type, inThread, threadType) => {
  const s = await server();
  const parent = s.discord.addChannel(s.guild, { type });
  const here = inThread ? s.discord.addThread(parent) : parent;
  await s.command(s.eve, 'maze start', {}, here);
  await s.begin('blox', {}, here);
  const thread = s.discord.threads(parent).at(-1);
  expect([thread.name, thread.type]).toEqual(['Blox: Ann vs Bob', threadType]);
  expect(publicOf(await s.command(s.ann, 'blox exchange', {}, thread)).pinged).toEqual([s.bob.id]);
});

const withoutPosts = (s) => {
  const forum = s.discord.addChannel(s.guild, { type: 'forum' });
  s.discord.setBotPermissions(forum, EVERYDAY_PERMISSIONS & ~Permission.sendMessages);
  return s.discord.addThread(forum);
};

test.each([
  ['a voice channel', (s) => s.discord.addChannel(s.guild, { type: 'voice' }), /no thread here/],
  ['a forum where it may not post', withoutPosts, /Create Posts/],
  ['a private thread', (s) => s.discord.addThread(s.channel, { private: true, withBot: true }), /thread is private/],
  [
    'a private thread without it',
    (s) => s.discord.addThread(s.channel, { private: true, withBot: false }),
    /thread is private/,
  ],
])('in %s the bot hosts one game, and gives the true reason for no second', async (_, make, reason) => {
  const s = await server();
  const here = make(s);
  await s.begin('blox', {}, here);
  for (const name of ['points challenge', 'maze start'])
    await expectRefusal(s, () => s.command(s.eve, name, {}, here), reason);
  expect(s.discord.requests.filter(({ path }) => THREADS.test(path))).toEqual([]);
  expect(s.discord.everPublic.filter(({ channelId }) => channelId !== here.id)).toEqual([]);
});

test('a private thread without the bot says how to get reminders, and none is tried', async () => {
  const s = await server();
  const thread = s.discord.addThread(s.channel, { private: true, withBot: false });
  await s.begin('blox', {}, thread);
  expect(s.lastPublic(thread).content).toMatch(/not in this private thread.*Mention me/);
  await s.pass(2 * DAY);
  expect(s.discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
});

test.each([
  ['thread', (s) => s.discord.addThread(s.channel, { private: true, withBot: true })],
  ['channel', (s) => s.discord.addChannel(s.guild, { private: true })],
])('a game stranded in a private %s continues only somewhere as private', async (_, make) => {
  const s = await server();
  const lost = make(s);
  await s.begin('blox', {}, lost);
  s.discord.deleteChannel(lost);
  await expect.poll(async () => (await s.table(lost)).access).toBe('gone');
  const bring = async (to) =>
    s.click(s.bob, privateOf(await s.command(s.bob, 'games', {}, to)), 'Continue game 1 here');
  await expectRefusal(s, () => bring(s.channel), /began in a private place/);
  const refuge = make(s);
  await bring(refuge);
  expect(s.lastPublic(refuge).pinged).toEqual([s.ann.id]);
});

test.each([
  ['withdrawn by a command', (s) => s.command(s.ann, 'game resign')],
  ['accepted on a copy', (s) => s.click(s.bob, s.lastPublic(), 'Accept')],
  ['declined on the original', (s) => s.click(s.bob, s.discord.messages(s.channel)[0], 'Decline')],
  ['left to lapse', (s) => s.pass(DAY)],
])('an invitation %s keeps its buttons nowhere', async (_, end) => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { opponent: s.bob });
  await s.command(s.eve, 'board');
  expect(liveInvitations(s)).toHaveLength(2);
  await end(s);
  expect(liveInvitations(s)).toEqual([]);
});

test('nor does one that ends while it is on its way', async () => {
  const s = await server();
  const ended = Promise.resolve(expect.poll(async () => (await s.table())?.outbox.length).toBe(2));
  s.discord.fail({ path: /callback/, until: ended, times: 1 });
  const asked = s.command(s.ann, 'blox challenge', { opponent: s.bob });
  await expect.poll(async () => (await s.table())?.lobby).toBeDefined();
  await Promise.all([asked, s.command(s.ann, 'game resign')]);
  await s.pass(0);
  expect(liveInvitations(s)).toEqual([]);
});

test('a channel that comes free during a long limit takes the match that waits', async () => {
  const s = await server();
  await s.begin();
  s.discord.fail({ path: THREADS, status: 429, retryAfter: 3600 });
  await s.command(s.eve, 'maze start');
  await s.pass(MINUTE);
  await s.resign(s.ann);
  await s.pass(MINUTE);
  expect([(await s.table()).match.game, s.discord.requests.filter(({ status }) => status === 429).length]).toEqual([
    'maze',
    1,
  ]);
});

test('what was in a deleted channel or thread is no repeat', async () => {
  const s = await server();
  const doomed = s.discord.addChannel(s.guild);
  await s.command(s.ann, 'points challenge', { opponent: s.bob }, doomed);
  await s.begin();
  await s.command(s.eve, 'maze start');
  const [thread] = s.discord.threads(s.channel);
  for (const channel of [doomed, thread]) s.discord.deleteChannel(channel);
  await s.pass(0);
  await expect.poll(async () => (await s.table(thread)).access).toBe('gone');
  expect(publicOf(await s.command(s.ann, 'points challenge', { opponent: s.bob })).pinged).toEqual([s.bob.id]);
  await s.command(s.eve, 'maze start');
  expect(s.discord.threads(s.channel)).toHaveLength(1);
});

test('erasure renames the thread that a match has moved out of', async () => {
  const s = await server();
  await s.command(s.eve, 'maze start');
  await s.begin();
  const [[thread], refuge] = [s.discord.threads(s.channel), s.discord.addChannel(s.guild)];
  s.discord.setThread(thread, { locked: true });
  await expect.poll(async () => (await s.table(thread)).access).toBe('locked');
  await s.click(s.bob, privateOf(await s.command(s.bob, 'games', {}, refuge)), 'Continue game 1 here');
  s.discord.setThread(thread, { locked: false });
  await s.click(s.ann, privateOf(await s.command(s.ann, 'privacy delete')), 'Delete my data');
  await expect.poll(() => thread.name).toBe('Blox: ??? vs Bob');
});
