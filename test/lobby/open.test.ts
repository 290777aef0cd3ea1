import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/manager/time.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const lobbyOf = async (s, member, channel = s.channel) => privateOf(await s.command(member, 'lobby', {}, channel));
const labels = (message) => components(message).map(({ label }) => label);
const idsOf = (match) => match?.players.map(({ id }) => id);

test('an open challenge leaves its channel free, and when taken days later gets a thread and calls its author', async () => {
  const s = await server();
  const invitation = publicOf(await s.command(s.eve, 'points challenge'));
  await s.begin();
  expect((await s.table()).match.game).toBe('blox');
  await s.pass(6 * DAY);
  await s.click(s.bob, invitation, 'Accept');
  const [thread] = s.discord.threads(s.channel);
  expect(idsOf((await s.table(thread)).match)).toEqual([s.eve.id, s.bob.id]);
  expect(s.discord.messages(thread).flatMap(({ pinged }) => pinged)).toEqual([s.eve.id]);
});

test('it lapses after a week, with one notification', async () => {
  const s = await server();
  await s.command(s.ann, 'blox challenge');
  expect(await s.pass(7 * DAY - HOUR)).toEqual([]);
  await s.pass(HOUR);
  expect(s.discord.messages(s.channel)).toMatchObject([
    { components: [] },
    { content: expect.stringMatching(/has lapsed/), pinged: [s.ann.id] },
  ]);
  expect((await lobbyOf(s, s.bob)).content).toMatch(/Nothing is open/);
});

test('two who accept at once get one match and one refusal', async () => {
  const s = await server();
  const invitation = publicOf(await s.command(s.ann, 'blox challenge'));
  const list = await lobbyOf(s, s.eve, s.discord.addChannel(s.guild));
  const taps = await Promise.all([s.click(s.bob, invitation, 'Accept'), s.click(s.eve, list, '1. Accept')]);
  await Promise.all(taps.map((tap) => tap.until(privateOf)));
  expect(taps.filter((tap) => tap.messages.some(({ content }) => /no longer open/.test(content)))).toHaveLength(1);
  expect([(await s.table()).match.players.length, s.discord.threads(s.channel)]).toEqual([2, []]);
});

test('challenges on the same terms start a match, even when made at once in two channels', async () => {
  const s = await server();
  const other = s.discord.addChannel(s.guild);
  await s.command(s.eve, 'points challenge', { pace: '10m' });
  await Promise.all([s.command(s.ann, 'points challenge'), s.command(s.bob, 'points challenge', {}, other)]);
  const matches = [(await s.table())?.match, (await s.table(other))?.match].filter(Boolean);
  expect(matches.map((match) => idsOf(match).sort())).toEqual([[s.ann.id, s.bob.id]]);
  expect(labels(await lobbyOf(s, s.eve))).toEqual(['1. Withdraw']);
});

test('nobody is paired with themselves', async () => {
  const s = await server();
  await s.command(s.ann, 'points challenge');
  await expectRefusal(s, () => s.command(s.ann, 'points challenge'), /already made/);
  await s.command(s.bob, 'points challenge');
  expect(idsOf((await s.table()).match)).toEqual([s.ann.id, s.bob.id]);
});

test.each([
  ['channel', (s) => s.discord.addChannel(s.guild, { private: true })],
  ['thread', (s) => s.discord.addThread(s.channel, { private: true, withBot: true })],
  ['channel’s thread', (s) => s.discord.addThread(s.discord.addChannel(s.guild, { private: true }))],
])('what is in a private %s is neither listed nor paired outside it', async (_, make) => {
  const s = await server();
  const hidden = make(s);
  await s.command(s.ann, 'points challenge', {}, hidden);
  await s.command(s.ann, 'points challenge', { players: 4 }, hidden);
  expect((await lobbyOf(s, s.bob)).content).toMatch(/Nothing is open/);
  expect(labels(await lobbyOf(s, s.eve, hidden))).toEqual(['1. Accept', '2. Join']);
  await s.command(s.bob, 'points challenge');
  await s.command(s.bob, 'blox challenge');
  await s.command(s.eve, 'blox challenge', {}, hidden);
  expect([(await s.table()).match, (await s.table(hidden)).match]).toEqual([undefined, undefined]);
});

test('every button of /lobby works from another channel', async () => {
  const s = await server();
  const [other, hidden] = [{}, { private: true }].map((details) => s.discord.addChannel(s.guild, details));
  const boss = s.discord.addMember(s.guild, {
    username: 'boss',
    permissions: EVERYDAY_PERMISSIONS | Permission.manageGuild,
  });
  for (const channel of [s.channel, hidden]) await s.command(boss, 'tournament create', { game: 'blox' }, channel);
  const table = publicOf(await s.command(s.ann, 'points challenge', { players: 3 }));
  await s.command(s.ann, 'blox challenge');
  await s.command(s.ann, 'blox challenge', { opponent: s.eve });
  const tap = async (member, label) => privateOf(await s.click(member, await lobbyOf(s, member, other), label)).content;
  expect(labels(await lobbyOf(s, s.bob, other))).toEqual(['1. Join', '2. Join', '3. Accept']);
  await tap(s.bob, '1. Join');
  expect(await tap(s.bob, '2. Join')).toMatch(/You have a seat/);
  expect(s.discord.messages(s.channel).find(({ id }) => id === table.id).content).toMatch(/2\/3.*Bob/s);
  expect(await tap(s.bob, '3. Accept')).toMatch(/in a thread/);
  expect(labels(await lobbyOf(s, s.bob, other))).toEqual(['1. Leave', '2. Leave']);
  await tap(s.eve, '2. Join');
  const matches = await Promise.all(s.discord.threads(s.channel).map(async (each) => (await s.table(each)).match));
  expect(matches.map(({ game, players }) => [game, players.length])).toEqual([
    ['blox', 2],
    ['points', 3],
  ]);
  expect(s.discord.messages(other)).toEqual([]);
});

test('where the bot cannot post, /lobby sends the member to the invitation', async () => {
  const s = await server();
  s.discord.setBotPermissions(s.channel, EVERYDAY_PERMISSIONS & ~Permission.sendMessages);
  await s.command(s.ann, 'blox challenge');
  const list = await lobbyOf(s, s.bob, s.discord.addChannel(s.guild));
  await expectRefusal(s, () => s.click(s.bob, list, '1. Accept'), /invitation itself/);
  await s.click(s.bob, await lobbyOf(s, s.bob), '1. Accept');
  expect((await s.table()).match.game).toBe('blox');
});

test('a long list has pages, and names stay text', async () => {
  const s = await server();
  for (let count = 0; count < 23; count++) {
    const member = s.discord.addMember(s.guild, { username: `m${count}`, displayName: `@everyone ${'*_'.repeat(11)}` });
    await s.command(member, 'points challenge', { players: 6 });
  }
  let page = await lobbyOf(s, s.ann);
  const seen = [...labels(page)];
  while (labels(page).includes('Next')) {
    page = privateOf(await s.click(s.ann, page, 'Next'));
    seen.push(...labels(page));
  }
  expect(seen.filter((label) => /Join/.test(label))).toEqual(Array.from({ length: 23 }, (_, n) => `${n + 1}. Join`));
  expect(page.content).not.toContain('@everyone');
});

test('/board shows a game that was played after an open challenge was made', async () => {
  const s = await server();
  await s.command(s.eve, 'points challenge');
  await s.pass(HOUR);
  await s.begin();
  await s.resign(s.ann);
  expect(labels(publicOf(await s.command(s.bob, 'board')))).toEqual(['Rematch', 'Review']);
});
