import { expect, test } from 'vitest';
import { resign } from '../../src/manager/match/endings.js';
import { LONG, program, submit } from '../e2e/beans-kit.js';
import { privateOf, publicOf } from '../support/server.js';
import { club, noneLeft, ratedMatch, tracesInFiles, tracesInMessages } from './kit.js';

/** Starts something slow, erases Ann meanwhile, and gives what was posted from her answer on. */
async function eraseDuring(s, begin) {
  const question = privateOf(await s.command(s.ann, 'privacy delete'));
  await begin();
  s.discord.click(s.ann, question, 'erase');
  await s.discord.until(() => /is deleted/.test(question.content), LONG);
  const before = s.discord.everPublic.length;
  return () => s.discord.everPublic.slice(before);
}

test('a replay that is being drawn comes out without the name', async () => {
  const s = await club();
  await ratedMatch(s);
  await s.manager.act({ guildId: s.guild.id, channelId: s.channel.id }, resign(s.bob.id));
  const posted = await eraseDuring(s, () => s.discord.command(s.bob, s.channel, 'game replay').acknowledged);
  await s.bot.idle();
  expect(posted().at(-1)).toMatchObject({ content: expect.stringContaining('???'), attachments: [{}] });
  expect(tracesInMessages(s, posted())).toEqual([]);
});

test('a move that the computer is thinking about is not played', async () => {
  const s = await club();
  await s.command(s.ann, 'blox challenge', { opponent: s.discord.bot });
  const posted = await eraseDuring(s, () => s.discord.command(s.ann, s.channel, 'blox exchange').acknowledged);
  await s.bot.idle();
  await s.pass(0);
  expect(s.lastPublic().content).toMatch(/\?\?\?.* resigned/);
  expect([tracesInMessages(s, posted()), tracesInFiles(s)]).toEqual([[], []]);
});

test('a Beans match under way is cancelled without the name', async () => {
  const s = await club();
  for (const member of [s.ann, s.bob]) await submit(s, member, program('idle'));
  const progress = publicOf(await s.command(s.bob, 'beans match', { opponent: s.ann, size: 'full' }));
  const posted = await eraseDuring(s, () => undefined);
  await s.discord.until(() => progress.content.includes('Cancelled'), LONG);
  await noneLeft(s, 'booking', 'film');
  expect([tracesInMessages(s, [progress, ...posted()]), tracesInFiles(s)]).toEqual([[], []]);
});
