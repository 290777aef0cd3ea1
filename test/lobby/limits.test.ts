import { expect, test } from 'vitest';
import { buttonOf, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const pingsOf = (s, { id }) => s.discord.everPublic.filter(({ pinged, edits }) => pinged.includes(id) && !edits);

test('the same challenge 100 times, in bursts and in two channels, makes one invitation, one ping and no thread', async () => {
  const s = await server();
  const channels = [s.channel, s.discord.addChannel(s.guild)];
  const asked = [];
  const ask = (n) => s.command(s.ann, 'blox challenge', { opponent: s.bob }, channels[n % 2]);
  while (asked.length < 100) asked.push(...(await Promise.all(times(5, ask))));
  const invitations = channels.flatMap((channel) => s.discord.messages(channel));
  expect([invitations.length, pingsOf(s, s.bob).length, channels.flatMap((each) => s.discord.threads(each))]).toEqual([
    1,
    1,
    [],
  ]);
  expect(asked.filter((each) => /already made this challenge/.test(privateOf(each)?.content))).toHaveLength(99);
  const [{ channelId, id }] = invitations;
  await expectRefusal(
    s,
    () => s.command(s.ann, 'blox challenge', { opponent: s.bob }),
    new RegExp(`/${channelId}/${id}$`),
  );
});

test.each([
  ['maze start', {}],
  ['blox challenge', { level: 'easy' }],
])('%s 30 times in a taken channel opens one thread', async (name, options) => {
  const s = await server();
  await s.begin();
  for (let round = 0; round < 10; round++) await Promise.all(times(3, () => s.command(s.eve, name, options)));
  const threads = s.discord.threads(s.channel);
  expect(threads).toHaveLength(1);
  await expectRefusal(s, () => s.command(s.eve, name, options), new RegExp(`already started.*/${threads[0].id}$`));
});

test('a double tap on Rematch or Play again, under someone else’s game, opens one thread', async () => {
  const s = await server();
  await s.command(s.ann, 'maze start');
  await s.resign(s.ann);
  const maze = s.lastPublic();
  await s.begin();
  await s.resign(s.ann);
  const duel = s.lastPublic();
  await s.command(s.eve, 'maze start');
  await Promise.all(times(2, () => s.click(s.ann, maze, 'Play again')));
  expect(s.discord.threads(s.channel)).toHaveLength(1);
  await Promise.all([s.ann, s.ann, s.bob, s.bob].map((member) => s.click(member, duel, 'Rematch')));
  const threads = s.discord.threads(s.channel);
  expect(threads.map(({ name }) => name)).toEqual(['Maze: Ann', 'Blox: Bob vs Ann']);
  await expectRefusal(s, () => s.click(s.bob, duel, 'Rematch'), new RegExp(`already started.*/${threads[1].id}$`));
  expect(s.discord.messages(s.channel).filter((each) => JSON.stringify(each.components).includes('accept:'))).toEqual(
    [],
  );
});

test('a member has five challenges waiting at most, however many they are sent', async () => {
  const s = await server();
  const others = times(6, (n) => s.discord.addMember(s.guild, { username: `m${n}` }));
  for (const other of others) await s.command(other, 'points challenge', { opponent: s.ann });
  for (const opponent of others.slice(1)) await s.command(s.ann, 'blox challenge', { opponent });
  const sixth = () => s.command(s.ann, 'blox challenge', { opponent: others[0] });
  const last = s.lastPublic();
  await expectRefusal(s, sixth, /5 challenges waiting.*withdraw/);
  await s.click(s.ann, last, 'Withdraw');
  expect(publicOf(await sixth()).pinged).toEqual([others[0].id]);
});

test('a member has thirty games running at most, whoever asks; the daily is apart', async () => {
  const s = await server();
  const open = publicOf(await s.command(s.ann, 'points challenge'));
  await s.command(s.ann, 'maze daily');
  const players = [{ id: s.ann.id, name: 'Ann', username: 'ann' }];
  const start = (channelId) =>
    s.manager.startMatch(
      { guildId: s.guild.id, channelId },
      { game: 'maze', options: { size: 'small', hp: 100 }, players },
    );
  for (let count = 0; count < 29; count++) await start(s.discord.addChannel(s.guild).id);
  const last = s.discord.addChannel(s.guild);
  await s.command(s.ann, 'maze start', {}, last);
  await s.pass(0);
  await expectRefusal(s, () => s.command(s.ann, 'blox challenge', { level: 'easy' }), /You have 30 games/);
  await expectRefusal(s, () => s.click(s.bob, open, 'Accept'), /challenger has 30 games/);
  const invitation = publicOf(await s.command(s.eve, 'blox challenge', { opponent: s.ann }));
  await expectRefusal(s, () => s.click(s.ann, invitation, 'Accept'), /You have 30 games/);
  await s.resign(s.ann, last);
  await s.click(s.bob, open, 'Accept');
  expect((await s.table(s.discord.threads(s.channel)[0])).match.game).toBe('points');
});

test('challenging and withdrawing again and again meets the limit on public posts', async () => {
  const s = await server();
  for (let count = 0; count < 25; count++) {
    const invitation = publicOf(await s.command(s.ann, 'blox challenge', { opponent: s.bob }));
    if (invitation) await s.settled(s.discord.click(s.ann, invitation, buttonOf(invitation, 'Withdraw').custom_id));
  }
  expect(pingsOf(s, s.bob)).toHaveLength(20);
});

test('Rematch does not accept a challenge on other terms', async () => {
  const s = await server();
  await s.begin();
  await s.resign(s.ann);
  const ending = s.lastPublic();
  await s.command(s.bob, 'blox challenge', { opponent: s.ann, pace: 'none' });
  await s.click(s.ann, ending, 'Rematch');
  expect([(await s.table()).match, s.lastPublic().pinged]).toEqual([undefined, [s.bob.id]]);
});
