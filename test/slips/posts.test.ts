import { expect, test } from 'vitest';
import { BOOKINGS, PROGRAMS } from '../../src/beans/bookings/records.js';
import { PUBLIC_POSTS_A_MINUTE } from '../../src/discord/interactions/limits.js';
import { DAY, MINUTE } from '../../src/manager/time.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';

test('past 20 public posts in a minute, a member can only move', async () => {
  const s = await server();
  await s.command(s.ann, 'maze start');
  await s.resign(s.ann);
  await s.command(s.bob, 'blox challenge', { opponent: s.ann, pace: 'none' });
  await s.click(s.ann, s.lastPublic(), 'Accept');
  for (let count = 0; count < PUBLIC_POSTS_A_MINUTE - 2; count++)
    expect(publicOf(await s.command(s.eve, 'leaderboard', { game: 'maze' }))).toBeDefined();
  for (const name of ['board', 'game replay']) expect(publicOf(await s.command(s.eve, name))).toBeDefined();
  for (const name of ['leaderboard', 'game replay']) await expectRefusal(s, () => s.command(s.eve, name), /post a lot/);

  for (let count = 0; count < PUBLIC_POSTS_A_MINUTE; count++) await s.command(s.bob, 'leaderboard', { game: 'maze' });
  for (const name of ['game draw', 'blox pause']) await expectRefusal(s, () => s.command(s.bob, name), /post a lot/);
  expect(publicOf(await s.command(s.bob, 'blox exchange'))).toBeDefined();
  await expectRefusal(s, () => s.command(s.bob, 'board'), /post a lot/);
  expect(publicOf(await s.command(s.ann, 'blox pause'))).toBeDefined();
  await expectRefusal(s, () => s.command(s.bob, 'game resume'), /post a lot/);
});

test('/board is private while it would repeat itself within a minute', async () => {
  const s = await server();
  await s.begin();
  const boards = await Promise.all([s.eve, s.eve, s.bob].map((member) => s.command(member, 'board')));
  expect(boards.filter(publicOf)).toHaveLength(1);
  expect(boards.map(({ messages }) => messages[0].attachments.length)).toEqual([1, 1, 1]);
  await s.command(s.ann, 'blox exchange');
  expect(publicOf(await s.command(s.eve, 'board'))).toBeDefined();
  await expectRefusal(s, () => s.command(s.eve, 'board'), /only you see it/);
  await s.pass(MINUTE);
  expect(publicOf(await s.command(s.eve, 'board'))).toBeDefined();
});

test('a member has one replay made at a time', async () => {
  const s = await server();
  await s.begin();
  await s.resign(s.ann);
  const asked = await Promise.all(Array.from({ length: 4 }, () => s.command(s.eve, 'game replay')));
  expect(asked.filter(publicOf)).toHaveLength(1);
  expect(asked.filter((each) => /still drawing/.test(privateOf(each).content))).toHaveLength(3);
  expect(publicOf(await s.command(s.eve, 'game replay'))).toBeDefined();
});

test('a Beans match that waits on any server holds up its member’s next match and trial', async () => {
  const s = await server();
  const player = { id: s.ann.id, name: 'Ann', username: 'ann' };
  await s.store.update(PROGRAMS, [s.guild.id, player.id], () => ({ player, source: '', submittedAt: 0 }));
  await s.store.update(BOOKINGS, ['1', player.id], () => ({
    ...{ id: 'b', channelId: '2', language: 'en', requester: player, entrants: [player], size: 'small' },
    ...{ seed: 's', seedChosen: false, maxBytes: 1, dueAt: Date.now() + DAY, failures: 0 },
  }));
  await expectRefusal(s, () => s.command(s.ann, 'beans match'), /already have a match/);
  const program = { name: 'a.js', data: Buffer.from('1') };
  await expectRefusal(s, () => s.command(s.ann, 'beans submit', { program }), /match or trial under way/);
});
