import { expect, test, vi } from 'vitest';
import { deleteServer, noteUseWithoutBot } from '../../src/manager/channel/removal.js';
import { changeServer, SERVERS } from '../../src/manager/channel/settings.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { DAY, HOUR } from '../../src/manager/time.js';
import { stepInMaze } from '../maze/typed-step.js';
import { emptyServer, server } from '../support/server.js';

async function withoutBotUser() {
  const s = await emptyServer();
  s.discord.removeBotUser(s.guild);
  await s.start();
  return s;
}

const keys = async (s) =>
  (await s.backend.range('', '~', 1000)).map(([key]) => key).filter((key) => key.includes(s.guild.id));
const notices = (s, member) => s.discord.messages(s.channel, member).filter(({ content }) => content.startsWith('ℹ️'));

test('a server without the bot user keeps its match for as long as it plays, and goes 30 days after that', async () => {
  const s = await withoutBotUser();
  await s.begin();
  await s.stop();
  await s.start();
  for (const member of [s.ann, s.bob, s.ann, s.bob]) {
    await s.pass(20 * DAY);
    await s.command(member, 'blox exchange');
  }
  expect((await s.table()).match.moves).toHaveLength(4);
  await s.pass(29 * DAY);
  expect((await s.table()).match).toBeDefined();
  await s.pass(DAY + HOUR);
  expect(await keys(s)).toEqual([]);
  expect(s.discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
});

test('any command keeps such a server, and its data goes without a restart', async () => {
  const s = await withoutBotUser();
  await s.begin();
  await s.pass(20 * DAY);
  await s.command(s.eve, 'leaderboard');
  await s.pass(20 * DAY);
  expect(await s.table()).toBeDefined();
  await s.pass(11 * DAY);
  expect(await keys(s)).toEqual([]);
});

test('a server that was marked as removed, and played on, is kept until 30 days after its last move', async () => {
  const s = await withoutBotUser();
  await s.begin();
  await s.stop();
  await changeServer(s.store, s.guild.id, { removedAt: s.clock.now() - 31 * DAY });
  await s.start();
  await s.pass(29 * DAY);
  expect((await s.table()).match).toBeDefined();
  await s.pass(DAY + HOUR);
  expect(await keys(s)).toEqual([]);
});

test('a deletion that is under way stops when the server is used again', async () => {
  const s = await emptyServer();
  const guildId = s.guild.id;
  const players = [s.ann, s.bob].map(({ id, username }) => ({ id, username, name: username }));
  for (const channelId of ['1', '2', '3'])
    await s.manager.startMatch({ guildId, channelId }, { game: 'blox', options: { phases: 1 }, players });
  await noteUseWithoutBot(s.store, guildId, s.clock.now());
  s.clock.ahead += 31 * DAY;
  const commit = s.backend.commit.bind(s.backend);
  vi.spyOn(s.backend, 'commit').mockImplementationOnce(async (changes) => {
    await noteUseWithoutBot(s.store, guildId, s.clock.now());
    return commit(changes);
  });
  await deleteServer(s.store, guildId, s.clock.now(), new AbortController().signal);
  expect((await keys(s)).filter((key) => key.startsWith(`${MATCHES.name}/`))).toHaveLength(2);
  expect(await s.store.get(SERVERS, [guildId])).toBeDefined();
});

test('a server that took the bot back while it was down is kept, however overdue', async () => {
  const s = await server();
  await s.begin();
  s.discord.removeBotUser(s.guild);
  await expect.poll(() => s.store.get(SERVERS, [s.guild.id])).toHaveProperty('removedAt');
  await s.stop();
  const { matchId } = await s.table();
  s.discord.addBotUser(s.guild);
  s.clock.ahead += 40 * DAY;
  await s.start();
  await s.pass(0);
  expect(await s.store.get(MATCHES, [s.guild.id, matchId])).toBeDefined();
});

test('each member is told once a week, in private and in their language, until the bot user is added', async () => {
  const s = await withoutBotUser();
  const zoe = s.discord.addMember(s.guild, { username: 'zoe', locale: 'fr' });
  await s.begin();
  for (const member of [s.ann, s.bob, zoe]) await s.command(member, 'blox exchange');
  const link = new RegExp(`reminders, threads.*30 days.*scope=bot.*guild_id=${s.guild.id}`);
  for (const member of [s.ann, s.bob])
    expect(notices(s, member)).toMatchObject([{ content: expect.stringMatching(link) }]);
  expect(notices(s, zoe)).toMatchObject([{ content: expect.stringContaining('ajouter le bot') }]);
  expect(notices(s)).toEqual([]);
  await s.pass(8 * DAY);
  await s.command(s.ann, 'blox exchange');
  expect(notices(s, s.ann)).toHaveLength(2);

  s.discord.addBotUser(s.guild);
  await expect.poll(() => s.store.get(SERVERS, [s.guild.id])).not.toHaveProperty('removedAt');
  expect(await s.pass(2 * DAY)).toMatchObject([{ content: expect.stringContaining('⏰') }]);
  await s.command(s.bob, 'blox exchange');
  expect(notices(s, s.bob)).toHaveLength(1);
});

test('every move is shown, with no request in the bot’s own name and no advice about permissions', async () => {
  const s = await withoutBotUser();
  await changeServer(s.store, s.guild.id, { tidy: true });
  await s.command(s.ann, 'maze start', { hp: 1000 });
  const shown = s.discord.everPublic.length;
  await stepInMaze(s);
  expect(s.discord.everPublic.length).toBeGreaterThan(shown);
  const other = s.discord.addChannel(s.guild);
  s.discord.setBotPermissions(other, 0n);
  await s.begin('blox', {}, other);
  await s.command(s.ann, 'blox exchange', {}, other);
  expect(s.lastPublic(other).content).not.toContain('moderator');
  expect(s.discord.requests.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);
});
