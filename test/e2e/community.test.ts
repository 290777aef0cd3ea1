import { expect, test } from 'vitest';
import { MATCHES } from '../../src/manager/match/record.js';
import { leaderboard } from '../../src/manager/results/ratings.js';
import { DAY, HOUR } from '../../src/manager/time.js';
import { Permission } from '../../src/playground/standin/index.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { position } from './blox-moves.js';

async function exchanges(s, count) {
  for (let turn = 0; turn < count; turn++) await s.command(turn % 2 ? s.bob : s.ann, 'blox exchange');
}

async function everything(s) {
  return (await s.backend.range('', '~', 1000)).flat().join('\n');
}

test('a challenge in a busy channel gets a thread, which works when archived; /games lists both', async () => {
  const s = await server();
  await s.begin();
  const pointer = publicOf(await s.command(s.eve, 'blox challenge', { opponent: s.bob }));
  expect(s.discord.threads(s.channel)).toEqual([]);
  await s.click(s.bob, pointer, 'Accept');
  const [thread] = s.discord.threads(s.channel);
  expect([thread.name, pointer.content]).toEqual(['Blox: Eve vs Bob', expect.stringContaining(`<#${thread.id}>`)]);
  await s.command(s.eve, 'blox exchange', {}, thread);
  const [, first, second] = privateOf(await s.command(s.bob, 'games')).content.split('\n');
  expect(first).toMatch(new RegExp(`Eve.*your turn.*/${thread.id}$`));
  expect(second).toMatch(new RegExp(`Ann.*their turn.*/${s.channel.id}$`));

  s.discord.setThread(thread, { archived: true });
  await s.pass(2 * DAY);
  expect([s.lastPublic(thread).pinged, thread.archived]).toEqual([[s.bob.id], false]);
  await s.command(s.ann, 'blox challenge', { position: position(), level: 'easy' }, thread);
  expect(s.discord.threads(s.channel)).toHaveLength(2);
  expect(s.discord.everPublic.filter(({ interaction }) => interaction?.options.position)).toEqual([]);
});

test('an ending shows the ratings, counts once, and offers a rematch with sides swapped', async () => {
  const s = await server();
  await expectRefusal(s, () => s.command(s.eve, 'leaderboard'), /No rated game/);
  await s.begin('blox', { pace: '1d', phases: 1 });
  await exchanges(s, 4);
  await Promise.all([s.resign(s.bob), s.resign(s.bob)]);
  const ending = s.lastPublic();
  expect(ending.content).toMatch(/\*\*Ann\*\* 1138 \(\+138\) · \*\*Bob\*\* 927 \(−73\)/);
  expect(publicOf(await s.command(s.eve, 'leaderboard')).content).toMatch(
    /Ann.*1138.*1 won, 0 drawn, 0 lost\n.*Bob.*927.*0 won, 0 drawn, 1 lost/,
  );
  await expectRefusal(s, () => s.click(s.eve, ending, 'Rematch'), /Only the players/);
  await s.click(s.ann, ending, 'Rematch');
  await expectRefusal(s, () => s.click(s.ann, ending, 'Rematch'), /waiting for an answer/);
  await s.click(s.bob, ending, 'Rematch');
  expect((await s.table()).match).toMatchObject({
    players: [{ id: s.bob.id }, { id: s.ann.id }],
    pace: '1d',
    options: { phases: 1 },
  });
  expect(ending.content).toMatch(/wins/);
});

test('a rematch keeps an imported board, but not the hands that the players have seen', async () => {
  const s = await server();
  await s.begin('blox', { position: position() });
  const first = (await s.table()).match.options.position;
  expect(first.hands.flat()).toHaveLength(10);
  const ending = publicOf(await s.resign(s.ann));
  expect(publicOf(await s.click(s.ann, ending, 'Rematch')).content).not.toMatch(/may know/);
  await s.click(s.bob, ending, 'Rematch');
  const { options, imported } = (await s.table()).match;
  expect([options.position, imported]).toEqual([{ ...first, hands: [null, null] }, true]);
});

test.each([
  [{}, 3, /must move twice/],
  [{ position: position() }, 4, /imported position/],
])('a game with options %# is unrated', async (options, turns, reason) => {
  const s = await server();
  await s.begin('blox', options);
  await exchanges(s, turns);
  expect(publicOf(await s.resign(s.ann)).content).toMatch(reason);
  expect(await leaderboard(s.store, s.guild.id, 'blox')).toEqual([]);
});

test('/game replay posts the last finished game as a GIF', async () => {
  const s = await server();
  await s.begin();
  await expectRefusal(s, () => s.command(s.eve, 'game replay'), /nothing to replay/);
  await exchanges(s, 3);
  await s.resign(s.bob);
  const [film] = publicOf(await s.command(s.eve, 'game replay')).attachments;
  expect([film.filename, film.data.toString('latin1', 0, 6)]).toEqual(['blox-replay.gif', 'GIF89a']);
  expect(film.description).toMatch(/animation/);
});

test('a player turns pings off and DMs on', async () => {
  const s = await server();
  expect(privateOf(await s.command(s.ann, 'settings', { pings: false, 'dm-reminders': true })).content).toMatch(
    /`pings`: off\n- `dm-reminders`: on/,
  );
  await s.begin();
  expect(s.lastPublic().pinged).toEqual([]);
  expect((await s.pass(2 * DAY)).filter(({ channelId }) => channelId === s.channel.id)).toMatchObject([{ pinged: [] }]);
  expect(s.discord.directMessages(s.ann)).toMatchObject([{ content: expect.stringContaining(s.channel.id) }]);
  await s.command(s.ann, 'blox exchange');
  await s.pass(2 * DAY);
  expect([s.lastPublic().pinged, s.discord.directMessages(s.bob)]).toEqual([[s.bob.id], []]);
});

test('Manage Server sets the language, the pace and tidy mode', async () => {
  const s = await server();
  const wanted = { language: 'fr', pace: '1d', tidy: true };
  await expectRefusal(s, () => s.command(s.eve, 'settings', wanted), /Manage Server/);
  s.eve.permissions |= Permission.manageGuild;
  await s.command(s.eve, 'settings', wanted);
  await s.begin();
  await exchanges(s, 3);
  await s.bot.catchUp();
  const boards = s.discord.messages(s.channel).filter(({ attachments }) => attachments.length > 0);
  expect(boards).toMatchObject([{ content: expect.stringMatching(/à toi de jouer/), pinged: [s.bob.id] }]);
  expect(await s.pass(17 * HOUR)).toMatchObject([{ content: expect.stringMatching(/toujours à toi/) }]);
});

test('/privacy export gives a person’s own view; /privacy delete leaves no trace of them', async () => {
  const s = await server();
  await s.command(s.ann, 'settings', { pings: false });
  await s.begin();
  await exchanges(s, 4);
  await s.resign(s.bob);
  await s.begin('blox', { position: position() });
  await s.command(s.ann, 'blox challenge', { position: position() }, s.discord.addChannel(s.guild));
  const { match, lastMatchId } = await s.table();
  const text = privateOf(await s.command(s.ann, 'privacy export')).attachments[0].data.toString();
  const { records } = JSON.parse(text);
  expect(records.map(({ kind }) => kind)).toEqual([
    'archive',
    'head-to-head',
    'rating',
    'table',
    'table',
    'totals',
    'user',
  ]);
  expect(records[3].match.view.hand.toSorted()).toEqual(['N1', 'N1', 'S1', 'W2', 'W3']);
  expect(JSON.stringify(records.slice(1))).not.toMatch(/E2|N3/);
  expect(text).not.toContain(match.seed);

  await s.click(s.ann, privateOf(await s.command(s.ann, 'privacy delete')), 'Keep it');
  expect((await s.table()).match).toBeDefined();
  const done = await s.click(s.ann, privateOf(await s.command(s.ann, 'privacy delete')), 'Delete my data');
  expect([privateOf(done).content, s.lastPublic().content]).toEqual([
    expect.stringMatching(/is deleted/),
    expect.stringMatching(/resigned/),
  ]);
  expect(await everything(s)).not.toMatch(new RegExp(`${s.ann.id}|"ann"`, 'i'));
  expect(await s.store.get(MATCHES, [s.guild.id, lastMatchId])).toMatchObject({
    players: [{ id: '' }, { id: s.bob.id }],
    moves: { length: 4 },
  });
  await expectRefusal(s, () => s.click(s.bob, s.lastPublic(), 'Rematch'), /deleted/);
});

test.each(['running', 'down'])('a server’s data goes 30 days after it removes a bot that is %s', async (state) => {
  const s = await server();
  await s.begin();
  await exchanges(s, 4);
  await s.resign(s.bob);
  await s.begin();
  if (state === 'down') await s.stop();
  s.discord.removeGuild(s.guild);
  if (state === 'down') await s.start();
  await expect.poll(() => everything(s)).toContain('removedAt');
  const requests = s.discord.requests.length;
  await s.pass(29 * DAY);
  expect(await s.table()).toBeDefined();
  await s.pass(DAY + HOUR);
  expect([await everything(s), s.discord.requests.length]).toEqual(['', requests]);
});

test('a server that takes the bot back keeps its data', async () => {
  const s = await server();
  await s.begin();
  s.discord.removeGuild(s.guild);
  await expect.poll(() => everything(s)).toContain('removedAt');
  s.discord.addGuild(s.guild);
  await expect.poll(() => everything(s)).not.toContain('removedAt');
  await s.pass(40 * DAY);
  expect(await everything(s)).toContain('match/');
});

test.each([
  ['maze start', {}, 'Play again', { size: 'large' }],
  ['blox challenge', { level: 'easy' }, 'Rematch', { pace: '10m' }],
])(
  'after %s, a double tap starts one game and opens no thread, but other terms do',
  async (name, options, label, otherTerms) => {
    const s = await server();
    await s.command(s.ann, name, options);
    await s.resign(s.ann);
    const ending = s.lastPublic();
    await s.click(s.ann, ending, label);
    await expectRefusal(s, () => s.click(s.ann, ending, label), /already/);
    expect(s.discord.threads(s.channel)).toEqual([]);
    await s.command(s.ann, name, { ...options, ...otherTerms });
    expect(s.discord.threads(s.channel)).toHaveLength(1);
  },
);

test('a challenge that is delivered again after a restart opens no second thread', async () => {
  const s = await server();
  await s.begin();
  const asked = await s.command(s.eve, 'maze start');
  await s.stop();
  await s.start();
  const sent = s.discord.requests.length;
  s.discord.redeliver(asked);
  await s.discord.until(() => s.discord.requests.length > sent);
  await s.bot.idle();
  expect(s.discord.threads(s.channel)).toHaveLength(1);
});

test('a deleted channel with no game in it leaves no record', async () => {
  const s = await server();
  await s.begin();
  await s.resign(s.ann);
  s.discord.deleteChannel(s.channel);
  await expect.poll(() => s.table()).toBeUndefined();
});
