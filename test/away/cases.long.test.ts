import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { Manager } from '../../src/manager/manager.js';
import { doWhatIsDue } from '../../src/manager/match/due.js';
import { ABSENCES, book, noAbsence } from '../../src/manager/members/absence.js';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { started } from '../tournament/kit.js';
import { away, expectTime, pass, said, seat } from './kit.js';

test('a match that starts, and a turn that comes, wait for the return; a move does not end it', async () => {
  const s = await server();
  await away(s, s.ann, 5);
  await s.begin('blox', { pace: '1d' });
  expect(s.lastPublic().content).toContain('**Ann** is away');
  expectTime(s, s.lastPublic().content, 'R', 6 * DAY);
  expectTime(s, publicOf(await s.command(s.ann, 'blox exchange')).content, 'R', DAY);
  const board = publicOf(await s.command(s.bob, 'blox exchange'));
  expectTime(s, board.content, 'R', 6 * DAY);
  const [lastMove] = board.content.split('\n');
  await away(s, s.ann, 2);
  expectTime(s, board.content, 'R', 3 * DAY);
  expect(board.content.split('\n')[0]).toBe(lastMove);
});

test('whoever is away is not called to claim, and cannot until they are back', async () => {
  const s = await server();
  await s.begin();
  await away(s, s.bob, 9);
  expect(await pass(s, 3 * DAY)).toEqual([said(/out of time.*\*\*Bob\*\* is away/s)]);
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /You are away.*away:0/);
  await away(s, s.bob, 0);
  expect(publicOf(await s.command(s.bob, 'game claim')).content).toMatch(/\*\*Bob\*\* wins/);
});

test('with both away for a month, the match is not closed, and can be claimed afterwards', async () => {
  const s = await server();
  await s.begin();
  await s.command(s.ann, 'settings', { 'dm-reminders': true });
  await away(s, s.ann, 30);
  await away(s, s.bob, 30);
  expect(await pass(s, MINUTE)).toEqual([]);
  expect(s.lastPublic().content).toMatch(/Ann\*\* is away.*Bob\*\* is away/s);
  expect(await pass(s, 31 * DAY)).toEqual([]);
  expect(s.discord.requests.filter(({ path }) => path.includes('/users/@me/channels'))).toEqual([]);
  expect(await pass(s, 2 * DAY)).toEqual([said(/out of time/, s.bob)]);
  expect(await pass(s, 26 * DAY)).toEqual([]);
  expect(await pass(s, DAY + HOUR)).toContainEqual(said(/30 days/, s.ann, s.bob));
});

test('someone who was reminded before leaving is reminded on their return', async () => {
  const s = await server();
  await s.begin();
  await s.pass(3 * DAY - HOUR);
  await away(s, s.ann, 1);
  await away(s, s.ann, 0);
  expect(await pass(s, MINUTE)).toEqual([]);
  await away(s, s.ann, 4);
  expect(await pass(s, 4 * DAY - MINUTE)).toEqual([]);
  expect(await pass(s, MINUTE)).toEqual([said(/still your turn/, s.ann)]);
});

test.each(['before', 'during'])('an absence begun %s a pause counts once', async (when) => {
  const s = await server();
  await s.begin();
  if (when === 'before') await away(s, s.ann, 10);
  for (const member of [s.ann, s.bob]) await s.command(member, 'blox pause');
  if (when === 'during') await away(s, s.ann, 10);
  await s.pass(4 * DAY);
  expectTime(s, publicOf(await s.command(s.bob, 'game resume')).content, 'R', 9 * DAY);
});

test('time away does not buy a pause without consent in the last day', async () => {
  const s = await server();
  await s.begin('blox', { pace: 'none' });
  await s.pass(14 * DAY - HOUR);
  await away(s, s.ann, 5);
  expect(publicOf(await s.command(s.ann, 'blox pause'))).toEqual(said(/asks/, s.bob));
});

test('a match whose game comes back during the absence still waits', async () => {
  const s = await server();
  await s.begin();
  const others = GAMES.filter(({ id }) => id !== 'blox');
  await new Manager(s.store, others, s.clock.now).act({ guildId: s.guild.id, channelId: s.channel.id }, doWhatIsDue(0));
  await away(s, s.ann, 10);
  expect((await s.table()).match.suspended).toBeDefined();
  await s.pass(DAY);
  expectTime(s, s.lastPublic().content, 'R', 12 * DAY);
});

test('nobody is removed from a table while away, on any server', async () => {
  const s = await server();
  const elsewhere = s.discord.addChannel(s.discord.addGuild());
  await s.restart();
  await seat(s, 'points', [s.ann, s.bob, s.eve]);
  await seat(s, 'points', [s.ann, s.bob], elsewhere);
  await away(s, s.ann, 7);
  expect(await pass(s, 6 * DAY)).toEqual([]);
  expect(s.lastPublic(elsewhere).content).toContain('**Ann** is away');
  await expectRefusal(s, () => s.command(s.eve, 'game claim'), /Ann\*\* is away/);
  expect(await pass(s, 4 * DAY)).toHaveLength(2);
  await s.command(s.eve, 'game claim');
  expect((await s.table()).match.left).toEqual([[0]]);
});

test('a match that missed the absence, by starting at the same instant, learns of it', async () => {
  const s = await server();
  await s.begin();
  await s.store.update(ABSENCES, [s.ann.id], () => book(noAbsence(s.ann.id), 9, s.clock.now()));
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /is away/);
  expect(await pass(s, 2 * DAY)).toEqual([]);
  expect(await pass(s, 6 * DAY)).toEqual([]);
});

test('a tournament goes on, and the answer says so', async () => {
  const s = await started(2, { pace: '1d' });
  const [{ members, channel }] = await s.matches();
  expect(await away(s, members[0], 20)).toMatch(/in a tournament.*keep running/);
  expect(await away(s, s.eve, 20)).not.toContain('tournament');
  expect(s.lastPublic(channel).content).not.toContain('away');
  await s.settle(DAY);
  await s.settle(8 * HOUR);
  expect((await s.tournament()).stage).toBe('over');
  expect(await away(s, members[0], 10)).not.toContain('tournament');
});

test('the allowance is 30 days in any 365, and a refusal changes nothing', async () => {
  const s = await server();
  await away(s, s.ann, 20);
  await s.pass(100 * DAY);
  const refused = privateOf(await s.command(s.ann, 'settings', { away: 11, pings: false })).content;
  expect(refused).toMatch(/more time away than you have: 10 days left/);
  expectTime(s, refused, 'f', 265 * DAY);
  expect(await away(s, s.ann, 10)).toMatch(/`pings`: on.*\(0 days left/s);
  await s.pass(264 * DAY);
  expect(await away(s, s.ann, 1)).toContain('Nothing was changed');
  await s.pass(DAY);
  expect(await away(s, s.ann, 0)).toContain('20 days left');
  await s.pass(100 * DAY);
  expect(await s.store.get(ABSENCES, [s.ann.id])).toBeUndefined();
});

test('a hundred changes post nothing, gain no time, and keep the record small', async () => {
  const s = await server();
  await s.begin();
  const [{ match }, posted, asked, began] = [
    await s.table(),
    s.discord.messages(s.channel).length,
    s.discord.requests.length,
    s.clock.now(),
  ];
  for (let change = 0; change < 100; change++) {
    expect(await away(s, s.ann, change % 2 ? 0 : 30)).toMatch(change % 2 ? /Welcome back/ : /You are away/);
    await s.pass(3000);
  }
  await s.pass(MINUTE);
  const { booked } = await s.store.get(ABSENCES, [s.ann.id]);
  expect(booked.length).toBeLessThanOrEqual(2);
  const gained = (await s.table()).match.clocks[0].deadline - match.clocks[0].deadline;
  expect(gained).toBe(booked.reduce((sum, { time }) => sum + time, 0));
  expect(s.discord.messages(s.channel)).toHaveLength(posted);
  const edits = s.discord.requests.slice(asked).filter(({ path }) => /channels.*messages/.test(path));
  expect(edits.length).toBeLessThanOrEqual(1 + (s.clock.now() - began) / MINUTE);
  expect(s.lastPublic().content).not.toContain('away');
});

test('a board that cannot be rewritten is not posted again', async () => {
  const s = await server();
  await s.begin();
  s.discord.fail({ path: /messages\/\d+$/, status: 404 });
  const posted = s.discord.messages(s.channel).length;
  await away(s, s.ann, 3);
  await s.pass(HOUR);
  expect(s.discord.messages(s.channel)).toHaveLength(posted);
  expect((await s.table()).outbox).toEqual([]);
});

test('it is exported, and an erasure forgets it', async () => {
  const s = await server();
  await seat(s, 'points', [s.ann, s.bob, s.eve]);
  await away(s, s.ann, 30);
  const [file] = privateOf(await s.command(s.ann, 'privacy export')).attachments;
  expect(String(file.data)).toMatch(/"absence".*"until".*"booked"/s);
  await s.click(s.ann, privateOf(await s.command(s.ann, 'privacy delete')), 'Delete my data');
  await s.pass(MINUTE);
  expect(await s.store.get(ABSENCES, [s.ann.id])).toBeUndefined();
  expect(s.lastPublic().content).not.toContain('away');
  expect(await away(s, s.ann, 0)).toContain('30 days left');
});
