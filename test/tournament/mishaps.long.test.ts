import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';
import { club, confirm, tracesInFiles, tracesInMessages } from '../erasure/kit.js';
import { expectRefusal, privateOf } from '../support/server.js';
import { playOut, signedUp, started } from './kit.js';

const THREADS = { method: 'POST', path: /\/threads$/ };
const results = async (s) => (await s.tournament()).pairings.map(({ result }) => result);
const matchOf = async (s, member) => (await s.matches()).find(({ members }) => members.includes(member));

async function letForfeit(s) {
  await s.settle(DAY);
  await s.settle(8 * HOUR);
}

test('when both players are absent, both lose, and their next opponent has a bye', async () => {
  const s = await started(3, { game: 'battleship' });
  await letForfeit(s);
  expect(await results(s)).toEqual(['first', 'neither', 'first']);
  expect(s.lastPublic().pinged).toEqual([s.ann.id]);
});

test('when both finalists are absent, nobody wins', async () => {
  const s = await started(2, { game: 'battleship' });
  await letForfeit(s);
  expect(s.lastPublic()).toMatchObject({ content: expect.stringContaining('nobody was there'), pinged: [] });
});

test('someone who forfeits without a move is withdrawn, and holds up no later round', async () => {
  const s = await started(3, { format: 'round-robin' });
  const [{ members }] = await s.matches();
  await letForfeit(s);
  const met = await playOut(s);
  expect(met).toHaveLength(1);
  expect(met[0]).not.toContain(members[0].displayName);
});

test('a player who withdraws is asked first, and loses the match under way', async () => {
  const s = await started(4);
  const { channel } = await matchOf(s, s.ann);
  await s.confirm(s.ann, 'tournament withdraw', {}, 'Withdraw', channel);
  await s.settle();
  expect(s.lastPublic(channel).content).toContain('is out of the tournament');
  await s.confirm(s.eve, 'tournament withdraw', { player: s.bob }, 'Withdraw');
  await s.settle();
  expect(await playOut(s)).toEqual(['Cat–Dan']);
});

test('a player who has left the server is withdrawn before their next match, which gets no thread', async () => {
  const s = await signedUp(2);
  s.discord.removeMember(s.ann);
  await s.command(s.eve, 'tournament start');
  await s.settle();
  expect(s.discord.threads(s.channel)).toEqual([]);
  expect(s.lastPublic().pinged).toEqual([s.bob.id]);
});

test('a player who erases their data is withdrawn, and named nowhere', async () => {
  const s = await started(4, { format: 'swiss' }, club);
  const standings = s.lastPublic();
  await confirm(s);
  await s.settle(MINUTE);
  await expect.poll(() => tracesInFiles(s)).toEqual([]);
  await s.settle(MINUTE);
  expect(tracesInMessages(s, [standings])).toEqual([]);
  await playOut(s);
  expect((await s.tournament()).stage).toBe('over');
  expect(tracesInMessages(s, [s.lastPublic()])).toEqual([]);
  await expect
    .poll(() =>
      s.discord
        .threads(s.channel)
        .map(({ name }) => name)
        .join(),
    )
    .not.toContain('Zephyrine');
});

test.each([
  ['knockout', [undefined], 1],
  ['swiss', ['draw'], 0],
])('in a %s, a match that a moderator closes counts as drawn', async (format, expected, replays) => {
  const s = await started(2, { format });
  s.eve.permissions |= PermissionFlagsBits.ManageMessages;
  await s.command(s.eve, 'game close', {}, (await s.matches())[0].channel);
  await s.settle();
  expect(await results(s)).toEqual(expected);
  expect(await s.matches()).toHaveLength(replays);
});

test.each([
  ['deleted', (s, thread) => s.discord.deleteChannel(thread)],
  ['locked', (s, thread) => s.discord.setThread(thread, { locked: true })],
])('a match whose thread is %s goes on in a new one', async (_, spoil) => {
  const s = await started(2);
  const [before] = await s.matches();
  await s.command(before.members[0], 'blox exchange', {}, before.channel);
  spoil(s, before.channel);
  await expect
    .poll(async () => (await s.matches()).filter(({ channel }) => channel !== before.channel))
    .toHaveLength(1);
  await s.settle();
  const [after] = await s.matches();
  expect(after.match).toMatchObject({ id: before.match.id, revision: 1 });
  expect(s.lastPublic(after.channel).pinged).toHaveLength(2);
  await playOut(s);
  expect(s.lastPublic().pinged).toEqual([s.ann.id]);
});

test('deleting the channel cancels the tournament, and its matches can go on elsewhere', async () => {
  const s = await started(4);
  const elsewhere = s.discord.addChannel(s.guild);
  s.discord.deleteChannel(s.channel);
  await expect.poll(async () => (await s.tournament()).stage).toBe('cancelled');
  await s.settle();
  await s.confirm(s.ann, 'games', {}, 'Continue game 1 here', elsewhere);
  expect((await s.table(elsewhere)).match).toMatchObject({ game: 'blox' });
  expect((await s.table(elsewhere)).match.tournament).toBeUndefined();
  expect(await s.backend.count('fixture/', 'fixture/~')).toBe(0);
});

test('with no right to make threads it is refused, and if the right is lost later, matches take turns in the channel', async () => {
  const s = await signedUp(4);
  const bare = s.discord.addChannel(s.guild);
  s.discord.setBotPermissions(bare, PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages);
  await s.settle(MINUTE);
  await expectRefusal(s, () => s.command(s.eve, 'tournament create', { game: 'blox' }, bare), /Create Public Threads/);

  s.discord.fail({ ...THREADS, status: 403, code: 50013 });
  await s.command(s.eve, 'tournament start');
  await s.settle();
  expect((await s.matches()).map(({ channel }) => channel)).toEqual([s.channel]);
  expect(await playOut(s)).toHaveLength(3);
  expect(s.discord.messages(s.channel).filter(({ content }) => content.includes('one at a time'))).toHaveLength(1);
  expect(s.lastPublic().pinged).toEqual([s.ann.id]);
});

test('while thread creation is limited, matches wait, and no clock runs', async () => {
  const s = await signedUp(4, { pace: '10m' });
  const mend = s.discord.fail({ ...THREADS, status: 429, retryAfter: 2 });
  await s.command(s.eve, 'tournament start');
  await s.settle();
  await s.settle(20 * MINUTE);
  expect(await s.matches()).toEqual([]);
  mend();
  await expect.poll(async () => s.settle(MINUTE / 10).then(s.matches), { interval: 500 }).toHaveLength(2);
  expect(s.discord.threads(s.channel)).toHaveLength(2);
  for (const { match } of await s.matches()) expect(match.clocks[0].deadline).toBeGreaterThan(s.clock.now());
});

test.each([
  [{ starts: '1h' }, HOUR],
  [{}, 30 * DAY],
])('with one entrant at its time (%o), it is called off, and frees its channel', async (options, wait) => {
  const s = await signedUp(1, options);
  await s.settle(wait);
  expect(s.lastPublic().content).toContain('called off');
  expect(s.signUp.components).toEqual([]);
  expect(privateOf(await s.command(s.eve, 'tournament create', { game: 'points' }))).toBeUndefined();
});

test('cancelled in mid-round, it starts nothing more, and its matches go on as ordinary ones', async () => {
  const s = await started(4);
  await s.confirm(s.eve, 'tournament cancel', {}, 'Cancel the tournament');
  await s.settle();
  expect(s.lastPublic().content).toContain('cancelled, with no winner');
  await letForfeit(s);
  expect(await playOut(s)).toHaveLength(2);
  expect(s.discord.threads(s.channel)).toHaveLength(2);
});

test('in a private channel, its threads are as private, and tell the channel for results nothing', async () => {
  const s = await signedUp(0);
  s.eve.permissions |= PermissionFlagsBits.ManageGuild;
  const [hidden, told] = [s.discord.addChannel(s.guild, { private: true }), s.discord.addChannel(s.guild)];
  await s.command(s.eve, 'settings', { results: told });
  await s.command(s.eve, 'tournament create', { game: 'blox' }, hidden);
  for (const member of [s.ann, s.bob]) await s.click(member, s.lastPublic(hidden), 'Join');
  await s.command(s.eve, 'tournament start', {}, hidden);
  await s.settle();
  await s.resign(s.ann, s.discord.threads(hidden)[0]);
  await s.settle(MINUTE);
  expect(s.lastPublic(hidden).pinged).toEqual([s.bob.id]);
  expect(s.discord.messages(told)).toEqual([]);
});
