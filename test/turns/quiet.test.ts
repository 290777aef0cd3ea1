import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/manager/time.js';
import { club, confirm, ratedMatch, tracesInMessages } from '../erasure/kit.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { pictures, playTurn, playTurns, tap } from './kit.js';

async function withSettings(settings, start = server) {
  const s = await start();
  s.eve.permissions |= PermissionFlagsBits.ManageGuild;
  s.set = (values) => s.command(s.eve, 'settings', values);
  if (settings) await s.set(settings);
  return s;
}

test('a match leaves a log and one picture, through a restart and with copies from /board', async () => {
  const s = await server();
  await s.begin();
  const lines = [s.lastPublic().content.split('\n')[0]];
  for (let turn = 0; turn < 4; turn++) {
    lines.push(publicOf(await playTurn(s)).content.split('\n')[0]);
    await s.bot.catchUp();
    if (turn === 1) await s.restart();
  }
  for (let copy = 0; copy < 2; copy++) {
    await s.command(s.eve, 'board');
    await s.pass(MINUTE);
  }
  expect(pictures(s)).toHaveLength(2);
  await s.resign(s.ann);
  await s.bot.catchUp();
  const old = s.discord.messages(s.channel).slice(1, -1);
  const copy = '-# An earlier copy of the board.';
  expect(old.map(({ content }) => content)).toEqual([...lines, copy, copy]);
  expect(old.flatMap(({ components }) => components)).toEqual([]);

  const last = s.lastPublic();
  await s.begin();
  await s.bot.catchUp();
  expect(pictures(s)).toEqual([last, s.lastPublic()]);
});

test.each([
  [{ 'keep-boards': true }, 4, 5],
  [{ tidy: true }, 1, 2],
  [{ tidy: true, 'keep-boards': true }, 1, 2],
])('%o leaves %i pictures in %i messages', async (settings, shown, messages) => {
  const s = await withSettings(settings);
  await s.begin();
  await playTurns(s, 3);
  await s.bot.catchUp();
  expect([pictures(s).length, s.discord.messages(s.channel).length]).toEqual([shown, messages]);
});

test('moves go on while an old board cannot be edited, and a limit drops the edit', async () => {
  const s = await server();
  await s.begin();
  const path = /^\/channels\/\d+\/messages\/\d+$/;
  let release = () => {};
  const mend = s.discord.fail({ method: 'PATCH', path, until: new Promise((resolve) => (release = resolve)) });
  await playTurns(s, 3);
  expect(pictures(s)).toHaveLength(4);
  mend();
  release();
  await s.bot.catchUp();
  expect(pictures(s)).toHaveLength(1);
  s.discord.fail({ method: 'PATCH', path, status: 429, retryAfter: 600 });
  await playTurn(s);
  await s.bot.catchUp();
  expect(pictures(s)).toHaveLength(2);
});

test('a board that shrinks after an erasure does not name the member', async () => {
  const s = await club();
  await s.begin();
  const board = publicOf(await playTurn(s));
  await confirm(s);
  await expect.poll(() => board.attachments).toEqual([]);
  expect(tracesInMessages(s, [board])).toEqual([]);
});

test('the computer’s reply pings nobody when it comes at once, and does when it is late', async () => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { level: 'easy' });
  await playTurn(s);
  expect(s.lastPublic()).toMatchObject({ content: expect.stringContaining('your turn'), pinged: [] });
  // The clock jumps while the member's own board is being posted.
  const path = /\/callback$/;
  const mend = s.discord.fail({
    path,
    afterApplying: true,
    until: s.discord.until(() => s.lastPublic().content.includes('thinking')).then(() => (s.clock.ahead += MINUTE)),
  });
  await s.command(s.ann, 'blox exchange');
  mend();
  expect(s.lastPublic()).toMatchObject({ content: expect.stringContaining('your turn'), pinged: [s.ann.id] });
});

test('`thread` leaves the channel free, and opens its thread only when the match starts', async () => {
  const s = await server();
  const invitation = publicOf(await s.command(s.ann, 'blox challenge', { opponent: s.bob, thread: true }));
  expect(s.discord.threads(s.channel)).toEqual([]);
  await s.click(s.bob, invitation, 'Accept');
  const [thread] = s.discord.threads(s.channel);
  expect(s.lastPublic().content).toMatch(/^🧵 \*\*Blox\*\* with/);
  expect((await s.table(thread)).match.game).toBe('blox');
  expect((await s.table()).match).toBeUndefined();

  const hidden = s.discord.addThread(s.channel, { private: true, withBot: true });
  await expectRefusal(s, () => s.command(s.eve, 'blox challenge', { thread: true }, hidden), /^This thread is private/);
});

test('with threads:always, a rematch stays in its thread, and a channel that allows none still plays', async () => {
  const s = await withSettings({ threads: 'always' });
  await s.command(s.ann, 'points challenge', { level: 'racer' });
  const [thread] = s.discord.threads(s.channel);
  await s.resign(s.ann, thread);
  await s.click(s.ann, s.lastPublic(thread), 'Rematch');
  expect(s.discord.threads(s.channel)).toEqual([thread]);
  expect((await s.table(thread)).match.rematchOf).toBeDefined();

  s.discord.fail({ method: 'POST', path: /\/threads$/, status: 403, code: 50013 });
  const board = publicOf(await s.command(s.bob, 'maze start')) ?? s.lastPublic();
  await tap(s, s.bob, board);
  expect((await s.table()).match.moves).toHaveLength(1);
});

test('results go to their channel once, but not from a private place or against the computer', async () => {
  const s = await withSettings();
  const results = s.discord.addChannel(s.guild);
  await s.set({ results });
  const hidden = [
    s.discord.addChannel(s.guild, { private: true }),
    s.discord.addThread(s.channel, { private: true, withBot: true }),
  ];
  for (const channel of [s.channel, ...hidden]) {
    await ratedMatch(s, channel);
    await s.resign(s.ann, channel);
  }
  await s.command(s.ann, 'blox challenge', { level: 'easy' });
  await s.resign(s.ann);
  await s.pass(MINUTE);
  expect(s.discord.messages(results)).toMatchObject([
    { content: expect.stringMatching(new RegExp(`Ann.*Bob.*/${s.channel.id}\n🏆 \\*\\*Bob.*\n.*\n📈`)), pinged: [] },
  ]);

  expect(privateOf(await s.set({ results })).content).toContain('`results`: off');
  s.discord.setBotPermissions(results, PermissionFlagsBits.ViewChannel);
  await expect.poll(async () => privateOf(await s.set({ results })).content).toContain('I may not post');
});
