import { expect, test } from 'vitest';
import { SERVERS } from '../../src/manager/channel/settings.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { DAY } from '../../src/manager/time.js';
import { stepInMaze } from '../maze/typed-step.js';
import { server } from '../support/server.js';

const reminders = (s, channel) => s.discord.messages(channel).filter(({ content }) => content.startsWith('⏰'));

test('a large server’s backlog and deletion let another server’s reminder through', async () => {
  const s = await server();
  const crowded = s.discord.addGuild();
  const players = [s.ann, s.bob].map(({ id, username }) => ({ id, username, name: username }));
  const opening = { game: 'blox', options: { phases: 1 }, players };
  await s.stop();
  const places = Array.from({ length: 1000 }, (_, index) => ({ guildId: crowded.id, channelId: String(index) }));
  await Promise.all(places.map((place) => s.manager.startMatch(place, opening)));
  s.discord.removeGuild(crowded);
  await s.manager.store.update(SERVERS, [crowded.id], (old) => ({ ...old, removedAt: s.clock.now() }));
  s.clock.ahead += 29 * DAY;
  await s.manager.startMatch({ guildId: s.guild.id, channelId: s.channel.id }, opening);
  s.clock.ahead += 2 * DAY;
  await s.start();
  await s.discord.until(() => reminders(s, s.channel).length === 1);
  const left = () => s.backend.range(`${MATCHES.name}/${crowded.id}/`, `${MATCHES.name}/${crowded.id}/~`, 1000);
  expect((await left()).length).toBeGreaterThan(500);
  await s.pass(0);
  expect(JSON.stringify(await s.backend.range('', '~', 100))).not.toContain(crowded.id);
});

test('a crowd of reminders waits in the scheduler, not ahead of a player’s move', async () => {
  const s = await server();
  const players = [s.ann, s.bob].map(({ id, username }) => ({ id, username, name: username }));
  await s.stop();
  for (let count = 0; count < 8; count++) {
    const guild = s.discord.addGuild();
    const places = Array.from({ length: 60 }, () => ({ guildId: guild.id, channelId: s.discord.addChannel(guild).id }));
    await Promise.all(
      places.map((place) => s.manager.startMatch(place, { game: 'blox', options: { phases: 1 }, players })),
    );
  }
  s.clock.ahead += 2 * DAY;
  await s.start();
  await s.command(s.ann, 'maze start', { hp: 1000 });
  await s.discord.until(() => s.discord.requests.length > 100);
  const before = s.discord.requests.length;
  await stepInMaze(s);
  expect(s.discord.requests.slice(before).findIndex(({ method }) => method === 'PATCH')).toBeOneOf([
    ...Array(40).keys(),
  ]);
});
