import { expect, test } from 'vitest';
import { DAY } from '../../src/manager/time.js';
import { Permission } from '../../src/playground/standin/index.js';
import { publicOf, server } from '../support/server.js';

test('with no server language, each match speaks its challenger’s, whoever moves or looks', async () => {
  const s = await server();
  s.ann.locale = 'fr';
  await s.begin();
  await s.command(s.ann, 'blox exchange');
  expect(publicOf(await s.command(s.bob, 'blox exchange')).content).toMatch(/à toi de jouer/);
  expect(publicOf(await s.command(s.eve, 'board')).content).toMatch(/Au tour de/);
  const invitation = publicOf(await s.command(s.eve, 'points challenge', { opponent: s.ann }));
  await s.click(s.ann, invitation, 'Accept');
  const [thread] = s.discord.threads(s.channel);
  await s.pass(2 * DAY);
  expect([s.lastPublic().content, thread.name, s.lastPublic(thread).content]).toEqual([
    expect.stringMatching(/toujours à toi/),
    '1000 points: Eve vs Ann',
    expect.stringMatching(/still your turn/),
  ]);
});

test('a Community server’s language, even English, and the setting come first', async () => {
  const s = await server();
  const guild = s.discord.addGuild({ community: true });
  const [zoe, channel] = [s.discord.addMember(guild, { username: 'zoe', locale: 'fr' }), s.discord.addChannel(guild)];
  expect(publicOf(await s.command(zoe, 'blox challenge', {}, channel)).content).toMatch(/wants to play/);
  s.ann.locale = 'fr';
  s.ann.permissions |= Permission.manageGuild;
  await s.command(s.ann, 'settings', { language: 'en' });
  expect(publicOf(await s.command(s.ann, 'blox challenge')).content).toMatch(/wants to play/);
});
