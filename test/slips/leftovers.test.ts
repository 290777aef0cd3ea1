import { expect, test } from 'vitest';
import { setAccess } from '../../src/manager/channel/access.js';
import { askForRename, RENAMES, titleWithout } from '../../src/manager/members/erasure/threads.js';
import { HOUR, MINUTE } from '../../src/manager/time.js';
import { components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const labels = (message) => components(message).map(({ label }) => label);
const moderator = (s) => s.discord.addMember(s.guild, { username: 'mod', permissions: 8192n });
const tap = (s, member, message, { custom_id }) => s.settled(s.discord.click(member, message, custom_id));

test('/game close asks which, when a challenge waits beside the match', async () => {
  const s = await server();
  const mod = moderator(s);
  await s.begin();
  const invitation = publicOf(await s.command(s.eve, 'points challenge'));
  const question = privateOf(await s.command(mod, 'game close'));
  expect(labels(question)).toEqual(['Close challenge 1', 'Close the channel’s game', 'Cancel']);
  await s.click(mod, question, 'Close challenge 1');
  const { match, otherLobbyIds } = await s.table();
  expect([match.game, otherLobbyIds, labels(invitation), labels(question)]).toEqual(['blox', [], [], []]);
});

test('a challenge that outlasts the match is what /board shows and /game close closes', async () => {
  const s = await server();
  await s.begin();
  await s.command(s.eve, 'points challenge');
  await s.resign(s.ann);
  const copy = publicOf(await s.command(s.bob, 'board'));
  expect(labels(copy)).toEqual(['Accept', 'Withdraw', 'Learn']);
  await s.command(moderator(s), 'game close');
  expect([(await s.table()).otherLobbyIds, labels(copy)]).toEqual([[], []]);
});

test('a dead invitation that the bot could not edit loses its dead buttons when tapped', async () => {
  const s = await server();
  s.discord.removeBotUser(s.guild);
  await s.command(s.eve, 'games');
  const invitation = publicOf(await s.command(s.ann, 'blox challenge', { opponent: s.bob }));
  await s.pass(25 * HOUR);
  expect(labels(invitation)).toHaveLength(4);
  await s.click(s.bob, invitation, 'Accept');
  expect(labels(invitation)).toEqual(['Learn']);
});

test.each([
  ['a muted channel', (s) => s.manager.act({ guildId: s.guild.id, channelId: s.channel.id }, setAccess('muted'))],
  ['no bot user', (s) => s.discord.removeBotUser(s.guild)],
])('with %s, an offer is not answered from elsewhere', async (_, silence) => {
  const s = await server();
  await s.begin();
  await s.command(s.ann, 'game draw');
  await silence(s);
  const list = privateOf(await s.command(s.bob, 'games', {}, s.discord.addChannel(s.guild)));
  const agree = components(list).find(({ custom_id }) => custom_id.startsWith('draw-offered'));
  await expectRefusal(s, () => tap(s, s.bob, list, agree), new RegExp(`cannot announce.*${s.channel.id}`));
});

test('a stale offer in /games takes only its own pair of buttons away', async () => {
  const s = await server();
  for (const channel of [s.channel, s.discord.addChannel(s.guild)]) {
    await s.begin('blox', {}, channel);
    await s.command(s.ann, 'game draw', {}, channel);
  }
  const list = privateOf(await s.command(s.bob, 'games', {}, s.discord.addChannel(s.guild)));
  const { id } = (await s.table()).match;
  const before = components(list);
  await s.resign(s.ann);
  await tap(
    s,
    s.bob,
    list,
    before.find(({ custom_id }) => custom_id.includes(id)),
  );
  expect(components(list)).toHaveLength(2);
  expect(labels(list)).toEqual(before.filter(({ custom_id }) => !custom_id.includes(id)).map(({ label }) => label));
});

test.each([
  ['Kim', 'Blox: Kim (kim_lee) vs Kimberly', 'Blox: ??? (???) vs Kimberly'],
  ['Ann Lee', 'Blox: Hero (Ann Lee) vs Bob', 'Blox: Hero (???) vs Bob'],
  ['Ann (away)', 'Blox: Ann (away) vs Bob', 'Blox: ??? vs Bob'],
])('%s is taken out of “%s”', async (name, title, expected) => {
  const s = await server();
  const place = { guildId: s.guild.id, channelId: s.channel.id };
  const rename = await s.store.transact(async (transaction) => {
    await askForRename(transaction, place, { id: s.ann.id, name, username: 'kim_lee' }, s.clock.now() + HOUR);
    return transaction.get(RENAMES, [place.guildId, place.channelId]);
  });
  expect(titleWithout(rename, place.channelId, title)).toBe(expected);
});

test('an old arrow of an ended daily does not point to /board', async () => {
  const s = await server();
  const maze = privateOf(await s.command(s.ann, 'maze daily'));
  await s.resign(s.ann);
  await s.pass(MINUTE);
  const { messages } = await tap(
    s,
    s.ann,
    maze,
    components(maze).find(({ disabled }) => !disabled),
  );
  expect([messages.at(-1).content, labels(maze)]).toEqual([expect.stringMatching(/daily is over/), []]);
});
