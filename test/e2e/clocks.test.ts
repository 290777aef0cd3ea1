import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';
import { Permission } from '../../src/playground/standin/index.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const timeIn = ({ content }) => Number(/<t:(\d+):R>/.exec(content)[1]) * 1000;
const said = (pattern, ...members) =>
  expect.objectContaining({ content: expect.stringMatching(pattern), pinged: members.map(({ id }) => id) });
const expectDeadline = (s, message, time) =>
  expect(Math.abs(timeIn(message) - s.clock.now() - time)).toBeLessThan(MINUTE);

test('one reminder at two thirds, one word at the deadline, and a claim, across restarts', async () => {
  const s = await server();
  await s.begin();
  expectDeadline(s, s.lastPublic(), 3 * DAY);
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /still has time.*<t:/);
  expect(await s.pass(2 * DAY - MINUTE)).toEqual([]);
  await s.stop();
  await s.start();
  expect(await s.pass(MINUTE)).toEqual([said(/still your turn/, s.ann)]);
  await s.stop();
  await s.start();
  expect(await s.pass(DAY - MINUTE)).toEqual([]);
  expect(await s.pass(MINUTE)).toEqual([said(/out of time.*claim/, s.bob)]);
  expect(await s.pass(5 * DAY)).toEqual([]);
  await expectRefusal(s, () => s.command(s.ann, 'game claim'), /waiting on you/);
  await s.click(s.bob, s.lastPublic(), 'Claim the win');
  expect(s.lastPublic()).toEqual(said(/claimed.*\*\*Bob\*\* wins/s, s.ann));
});

test('the late player may still move, which voids the claim', async () => {
  const s = await server();
  await s.begin('blox', { pace: '10m' });
  expect(await s.pass(HOUR)).toEqual([said(/out of time/, s.bob)]);
  expectDeadline(s, publicOf(await s.command(s.ann, 'blox exchange')), 10 * MINUTE);
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /waiting on you/);
});

test('with no clock: a free pause, a claim after 14 days, and no pausing out of it', async () => {
  const s = await server();
  await s.begin('blox', { pace: 'none' });
  expect(s.lastPublic().content).not.toContain('<t:');
  await s.command(s.ann, 'blox pause');
  await s.command(s.bob, 'game resume');
  await s.pass(14 * DAY - HOUR);
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /still has time/);
  expect(publicOf(await s.command(s.ann, 'blox pause'))).toEqual(said(/asks/, s.bob));
  await s.pass(HOUR);
  expect(publicOf(await s.command(s.bob, 'game claim')).content).toMatch(/wins/);
});

test('a pause takes consent and stops the clock; after it there is a day for one turn', async () => {
  const s = await server();
  await s.begin('blox', { pace: '10m' });
  const asked = await s.command(s.ann, 'blox pause');
  expect(privateOf(asked).attachments[0].filename).toBe('blox.txt');
  await expectRefusal(s, () => s.command(s.ann, 'blox pause'), /already asked/);
  await expectRefusal(s, () => s.click(s.ann, publicOf(asked), 'Agree to pause'), /your own/);
  const behind = { ...publicOf(asked) };
  await s.click(s.bob, behind, 'Agree to pause');
  expect(await s.pass(5 * DAY)).toEqual([]);
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /paused/);
  expectDeadline(s, publicOf(await s.command(s.bob, 'game resume')), DAY);
  await expectRefusal(s, () => s.click(s.bob, behind, 'Agree to pause'), /lapsed/);
  expectDeadline(s, publicOf(await s.command(s.ann, 'blox exchange')), 10 * MINUTE);
});

test.each([
  ['10m', 10 * MINUTE],
  ['3d', DAY],
  ['none', DAY],
])('a challenge at pace %s expires', async (pace, life) => {
  const s = await server();
  const invitation = publicOf(await s.command(s.ann, 'blox challenge', { opponent: s.bob, pace }));
  const stale = { ...invitation };
  expect(await s.pass(life - MINUTE)).toEqual([]);
  await s.pass(MINUTE);
  expect(invitation).toMatchObject({ content: expect.stringMatching(/no answer/), components: [] });
  await expectRefusal(s, () => s.click(s.bob, stale, 'Accept'), /no longer open/);
});

test('a game is closed, unrated, after 30 days without a move, or by a moderator', async () => {
  const s = await server();
  await s.begin('blox', { pace: 'none' });
  await s.command(s.ann, 'blox pause');
  expect(await s.pass(30 * DAY - HOUR)).toEqual([]);
  expect(await s.pass(HOUR)).toEqual([said(/30 days.*Unrated/s, s.ann, s.bob)]);
  const pause = s.discord.messages(s.channel).find(({ content }) => content.includes('paused the game'));
  expect(pause.components).toEqual([]);
  await s.begin();
  for (const member of [s.ann, s.eve])
    await expectRefusal(s, () => s.command(member, 'game close'), /Only a moderator/);
  s.eve.permissions |= Permission.manageGuild;
  expect(publicOf(await s.command(s.eve, 'game close')).content).toMatch(/moderator closed.*Unrated/s);
  expect((await s.table()).match).toBeUndefined();
});

test('after an outage, each reminder goes once, within the rate limit', async () => {
  const s = await server();
  const channels = Array.from({ length: 70 }, () => s.discord.addChannel(s.guild));
  for (const channel of channels) await s.beginWithStrangers(channel);
  await s.stop();
  await s.pass(2.5 * DAY);
  await s.start();
  await s.discord.until(() => s.discord.requests.filter(({ path }) => path.endsWith('/messages')).length >= 20);
  await s.stop();
  await s.start();
  await s.pass(HOUR);
  const reminders = channels.map(
    (channel) => s.discord.messages(channel).filter(({ content }) => content.startsWith('⏰')).length,
  );
  expect(reminders).toEqual(channels.map(() => 1));
  expect(s.discord.requests.filter(({ status }) => status === 429)).toEqual([]);
});

test('a game resumed on its thirtieth day gets the time that it was promised', async () => {
  const s = await server();
  await s.begin();
  await s.command(s.ann, 'blox pause');
  await s.command(s.bob, 'blox pause');
  await s.pass(30 * DAY - HOUR);
  await s.command(s.bob, 'game resume');
  expect(await s.pass(DAY)).toEqual([]);
});

test('a missed deadline is told once Discord recovers', async () => {
  const s = await server();
  await s.begin();
  const lift = s.discord.fail({ path: /\/messages$/, status: 500 });
  expect(await s.pass(3 * DAY)).toEqual([]);
  lift();
  expect([...(await s.pass(HOUR)), ...(await s.pass(HOUR))]).toEqual([said(/out of time/, s.bob)]);
});
