import { join } from 'node:path';
import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { openLibrary } from '../../src/library/hosted/index.js';
import { Manager } from '../../src/manager/manager.js';
import { erase, recordsNaming } from '../../src/manager/members/erasure/erase.js';
import { requestErasure } from '../../src/manager/members/erasure/record.js';
import { DAY, HOUR } from '../../src/manager/time.js';
import { components, emptyServer, expectRefusal, privateOf, publicOf } from '../support/server.js';
import { writeStones } from './stones.js';

const MISSING = /`stones` is not on this bot for now/;

async function withStones(options) {
  const s = await emptyServer({ settings: { GAMES: './stones' } });
  writeStones(join(s.folder, 'stones'), options);
  await s.start();
  const { games } = s.config;
  /** Gives what the bot posts on its return. */
  async function restart(setting) {
    await s.stop();
    s.config.games = setting;
    const before = s.discord.everPublic.length;
    await s.start();
    await s.pass(0);
    return s.discord.everPublic.slice(before);
  }
  return Object.assign(s, { takeOut: () => restart(undefined), putBack: () => restart(games) });
}

const take = (s, member, move, channel) => s.command(member, 'stones play', { move }, channel);

test('a loaded game has its commands, a computer player and a replay', async () => {
  const s = await withStones();
  expect(privateOf(await s.command(s.ann, 'help', { game: 'stones' })).content).toContain('Take the last stone.');
  expect(privateOf(await s.command(s.ann, 'leaderboard', { game: 'stones' })).content).toContain('Stones');
  await s.command(s.ann, 'stones challenge', { opponent: s.discord.bot });
  await take(s, s.ann, '2');
  expect((await s.table()).match.state).toEqual({ left: 2, turn: 0 });
  await take(s, s.ann, '2');
  const { messages } = await s.command(s.ann, 'game replay');
  expect(messages.flatMap(({ attachments }) => attachments.map(({ data }) => data.toString('latin1', 0, 3)))).toEqual([
    'GIF',
  ]);
});

test('a game that throws harms that move only, and its match is kept', async () => {
  const more = `rules: { ...rules, play(state, seat, move) { if (move === '2') throw new Error('boom'); return rules.play(state, seat, move); } }`;
  const s = await withStones({ more });
  await s.begin('stones');
  await expectRefusal(s, () => take(s, s.ann, '2'), /went wrong/);
  const elsewhere = s.discord.addChannel(s.guild);
  await s.begin('blox', {}, elsewhere);
  expect(publicOf(await s.command(s.ann, 'blox exchange', {}, elsewhere)).pinged).toEqual([s.bob.id]);
  await take(s, s.ann, '1');
  expect((await s.table()).match.state.left).toBe(4);
});

test('a match waits for its game, for longer than any limit, and nobody is late for it', async () => {
  const s = await withStones();
  await s.begin('stones');
  const board = s.lastPublic();
  expect(await s.takeOut()).toMatchObject([{ content: expect.stringMatching(MISSING), pinged: [s.ann.id, s.bob.id] }]);
  expect(s.discord.commands.map(({ name }) => name)).not.toContain('stones');

  for (const name of ['hand', 'board', 'help', 'game resign', 'game draw', 'game claim', 'game export'])
    await expectRefusal(s, () => s.command(s.ann, name), MISSING);
  await expectRefusal(s, () => s.settled(s.discord.click(s.ann, board, components(board)[0].custom_id)), MISSING);
  expect(privateOf(await s.command(s.ann, 'games')).content).toMatch(/stones.*kept until its game is back/);
  expect(privateOf(await s.command(s.ann, 'privacy export')).attachments[0].data.toString()).toContain('"stones"');

  expect(await s.pass(90 * DAY)).toEqual([]);
  expect(await s.store.due(s.clock.now(), 10)).toEqual([]);
  expect(await s.takeOut()).toEqual([]);

  const posted = (await s.putBack()).filter(({ id }) => id !== board.id);
  expect(posted.map(({ content, attachments }) => [content, attachments.length])).toEqual([
    [expect.stringContaining('is back'), 1],
  ]);
  const [{ deadline }] = (await s.table()).match.clocks;
  expect((deadline - s.clock.now()) / DAY).toBeCloseTo(3, 1);
  await take(s, s.ann, '1');
  expect((await s.table()).match.state.left).toBe(4);
  expect(s.logs.filter((line) => /"level":(40|50|"warn"|"error")/.test(line))).toEqual([]);
});

test('a challenge waits too, and keeps the time that it had', async () => {
  const s = await withStones();
  const invitation = publicOf(await s.command(s.ann, 'stones challenge', { opponent: s.bob }));
  await s.pass(20 * HOUR);
  expect(await s.takeOut()).toMatchObject([{ content: expect.stringMatching(MISSING) }]);
  expect(await s.pass(40 * DAY)).toEqual([]);
  await expectRefusal(s, () => s.click(s.bob, invitation, 'Accept'), MISSING);
  expect(privateOf(await s.command(s.bob, 'games')).content).toMatch(/stones.*kept until/);

  expect(await s.putBack()).toMatchObject([{ content: expect.stringContaining('your challenge stands') }]);
  expect(((await s.table()).lobby.expiresAt - s.clock.now()) / HOUR).toBeCloseTo(4, 1);
  await s.click(s.bob, invitation, 'Accept');
  expect((await s.table()).match.game).toBe('stones');
});

test('a member is erased from the matches and challenges of a game that is out', async () => {
  const s = await withStones();
  await s.begin('stones');
  await s.command(s.eve, 'stones challenge', { opponent: s.ann }, s.discord.addChannel(s.guild));
  await s.takeOut();
  const question = privateOf(await s.command(s.ann, 'privacy delete'));
  await s.settled(s.discord.click(s.ann, question, components(question)[0].custom_id));
  await s.pass(HOUR);
  expect(await recordsNaming(s.manager, s.ann.id)).toEqual([]);
  expect((await s.table()).match).toBeUndefined();
  expect(s.lastPublic().content).toContain('The match of `stones` in this channel is over.');
});

test('rules that throw as a seat leaves keep the member in that match alone', async () => {
  const more = `rules: { ...rules, maxSeats: 3, leave() { throw new Error('boom'); } }`;
  const s = await withStones({ more });
  await s.stop();
  const manager = new Manager(s.store, (await openLibrary(s.config.games)).games, s.clock.now);
  const players = [s.ann, s.bob, s.eve].map(({ id, username }) => ({ id, name: username, username }));
  const start = (channelId, seated) =>
    manager.startMatch({ guildId: s.guild.id, channelId }, { game: 'stones', options: {}, players: seated });
  const { value } = await start('1', players);
  await start('2', players.slice(0, 2));
  await requestErasure(manager, s.ann.id);
  expect((await erase(manager, s.ann.id)).unreadable).toEqual([`match/${s.guild.id}/${value.match.id}`]);
});

test('others can use the channel of a game that is out: in a thread, or once a moderator has closed its match', async () => {
  const s = await withStones();
  await s.begin('stones');
  await s.takeOut();
  expect(publicOf(await s.command(s.eve, 'blox challenge', { opponent: s.bob })).content).toContain('Blox');
  const moderator = s.discord.addMember(s.guild, { username: 'mod', permissions: PermissionFlagsBits.ManageMessages });
  const question = privateOf(await s.command(moderator, 'game close'));
  const close = components(question).find(({ custom_id }) => custom_id.startsWith('close:'));
  await s.settled(s.discord.click(moderator, question, close.custom_id));
  expect((await s.table()).match).toBeUndefined();
});
