import { REST, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { resign } from '../../src/manager/match/endings.js';
import { RENAMES } from '../../src/manager/members/erasure/threads.js';
import { MINUTE } from '../../src/manager/time.js';
import { privateOf } from '../support/server.js';
import { club, confirm, noneLeft, tracesInFiles } from './kit.js';

const TITLE = 'Blox: Zephyrine Quill vs Bob';

/** As the first release left one: the bot's own, with nothing in the store to say so. */
async function unmarkedThread(s, name = TITLE) {
  const rest = new REST({ api: s.discord.apiUrl }).setToken(s.discord.token);
  const { id } = await rest.post(Routes.threads(s.channel.id), { body: { name, type: 11 } });
  return s.discord.channel(id);
}

test('only the bot’s own threads that name the member are renamed, where it may', async () => {
  const s = await club();
  const [open, archived, locked, invited] = await Promise.all(Array.from({ length: 4 }, () => unmarkedThread(s)));
  const others = await unmarkedThread(s, 'Blox: Eve vs Bob');
  const members = s.discord.addThread(s.channel, { name: TITLE });
  for (const thread of [open, archived, locked, others, members]) await s.begin('blox', {}, thread);
  await s.command(s.ann, 'points challenge', {}, invited);
  await s.manager.act({ guildId: s.guild.id, channelId: archived.id }, resign(s.bob.id));
  await s.pass(MINUTE);
  s.discord.setThread(archived, { archived: true });
  s.discord.setThread(locked, { locked: true });
  await confirm(s);
  await noneLeft(s, 'rename');
  for (const thread of [open, archived, invited]) expect(thread.name).toBe('Blox: ??? vs Bob');
  expect([archived.archived, locked.name, members.name, others.name]).toEqual([true, TITLE, TITLE, 'Blox: Eve vs Bob']);
  expect(s.logs.filter((line) => line.includes('may still name'))).toEqual([expect.stringContaining(locked.id)]);
});

test('a rename that Discord puts off is tried again, and holds no name meanwhile', async () => {
  const s = await club();
  const thread = await unmarkedThread(s);
  await s.begin('blox', {}, thread);
  const lift = s.discord.fail({ method: 'patch', path: /channels\/\d+$/, status: 500 });
  expect((await confirm(s)).content).toMatch(/is deleted/);
  await expect.poll(async () => (await s.store.get(RENAMES, [s.guild.id, thread.id])).failures).toBe(1);
  expect([thread.name, tracesInFiles(s)]).toEqual([TITLE, []]);
  lift();
  await s.pass(MINUTE);
  await noneLeft(s, 'rename');
  expect(thread.name).toBe('Blox: ??? vs Bob');
});

test('a thread that was opened for the member loses even a name that they have changed since', async () => {
  const s = await club();
  await s.command(s.eve, 'maze start');
  await s.command(s.ann, 'maze start', { name: 'Xanthippe' });
  await s.begin();
  await s.discord.until(() => s.discord.threads(s.channel).length === 2);
  const [solo, duel] = s.discord.threads(s.channel);
  expect(duel.name).toBe(TITLE);
  s.ann.displayName = 'Someone else';
  await s.command(s.ann, 'blox exchange', {}, duel);
  await confirm(s);
  await noneLeft(s, 'rename');
  expect([solo.name, duel.name]).toEqual([expect.stringMatching(/: \?\?\?$/), 'Blox: ??? vs Bob']);
});

test('a challenge that waits beside a match goes, and so does the name on a thread that it was about to get', async () => {
  const s = await club();
  await s.command(s.eve, 'maze start');
  await s.command(s.bob, 'points challenge', { opponent: s.ann });
  const question = privateOf(await s.command(s.ann, 'privacy delete'));
  const until = s.discord.until(() => /is deleted/.test(question.content), 60_000);
  s.discord.fail({ method: 'post', path: /threads$/, until });
  s.discord.command(s.ann, s.channel, 'maze start');
  await expect.poll(() => s.backend.range('lobby/', 'lobby/~', 9)).toHaveLength(2);
  await s.click(s.ann, question, 'Delete my data');
  await noneLeft(s, 'lobby', 'rename');
  expect(s.discord.threads(s.channel)).toMatchObject([{ name: expect.stringMatching(/: \?\?\?$/) }]);
  expect([(await s.table()).match.players[0].id, tracesInFiles(s)]).toEqual([s.eve.id, []]);
});
