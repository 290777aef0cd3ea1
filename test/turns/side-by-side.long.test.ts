import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import example from '../../examples/four-in-a-row/index.js';
import { DAY, MINUTE } from '../../src/manager/time.js';
import { club, confirm, tracesInFiles } from '../erasure/kit.js';
import { privateOf, publicOf, server } from '../support/server.js';
import { gameOf, labels, pictures, playTurn, playTurns, practiceOf, tap } from './kit.js';

const begin = async (s, game = 'blox') =>
  privateOf(await s.command(s.ann, `${game} challenge`, { private: true, level: gameOf(game).computer.levels[0] }));
const set = (s, values) => {
  s.eve.permissions |= PermissionFlagsBits.ManageGuild;
  return s.command(s.eve, 'settings', values);
};

test('the opponent’s move does not send a move meant for practice to the rated match', async () => {
  const s = await server();
  await s.begin();
  await playTurn(s);
  await tap(s, s.ann, await begin(s));
  await s.command(s.bob, 'blox exchange');
  await s.command(s.ann, 'blox exchange');
  expect((await s.table()).match.moves).toHaveLength(2);
});

test('a forgotten practice match takes no takeback', async () => {
  const s = await server();
  await tap(s, s.ann, await begin(s));
  await s.pass(10 * DAY);
  await s.begin();
  await s.resign(s.bob);
  await s.command(s.ann, 'game takeback');
  expect((await practiceOf(s, s.ann)).turns).toEqual([1, 1]);
});

test('a forgotten practice match takes no move typed beside a thread', async () => {
  const s = await server();
  await tap(s, s.ann, await begin(s));
  await s.pass(10 * DAY);
  await s.begin('blox', { thread: true });
  await s.command(s.ann, 'blox exchange');
  expect((await practiceOf(s, s.ann)).turns).toEqual([1, 1]);
});

test('/help does not call practice a daily; /leaderboard keeps to the channel', async () => {
  const s = await server();
  await s.begin();
  await begin(s, 'points');
  expect(labels(privateOf(await s.command(s.ann, 'help'))).join()).toContain('Practice');
  await s.resign(s.bob);
  expect((await s.command(s.ann, 'leaderboard')).messages[0].content).toContain('Blox');
});

test('with threads:always, the last game played is known to the channel', async () => {
  const s = await server();
  await set(s, { threads: 'always' });
  await s.begin('points');
  await s.resign(s.ann, s.discord.threads(s.channel)[0]);
  expect((await s.command(s.ann, 'leaderboard')).messages[0].content).toContain('1000');
});

test('with threads:always, a limit on threads keeps nobody from a free channel', async () => {
  const s = await server();
  await set(s, { threads: 'always' });
  s.discord.fail({ method: 'POST', path: /\/threads$/, status: 429, retryAfter: 3600 });
  await s.command(s.ann, 'maze start');
  await s.pass(10 * MINUTE);
  expect([s.discord.threads(s.channel).length, (await s.table()).match?.game]).toEqual([0, 'maze']);
});

test('with confirm, the copy that was tapped stays the board', async () => {
  const s = await server();
  await s.command(s.ann, 'settings', { confirm: true });
  await s.command(s.ann, 'maze start');
  const copy = publicOf(await s.command(s.ann, 'board'));
  await s.click(s.ann, privateOf(await tap(s, s.ann, copy)), 'Confirm');
  await s.bot.catchUp();
  expect(copy.content).not.toContain('earlier copy');
});

test('a double tap on Play again leaves live buttons', async () => {
  const s = await server();
  const dead = [];
  for (let round = 0; round < 4; round++) {
    await begin(s, 'points');
    const question = privateOf(await s.resign(s.ann));
    await Promise.all([s.click(s.ann, question, 'Play again'), s.click(s.ann, question, 'Play again')]);
    const { id } = await practiceOf(s, s.ann, 'points');
    if (!JSON.stringify(question.components).includes(id)) dead.push(round);
  }
  expect(dead).toEqual([]);
});

test('finished practice is bounded, and erased', async () => {
  const s = await club();
  for (let round = 0; round < 25; round++) {
    await begin(s, 'points');
    await s.resign(s.ann);
  }
  expect(await s.backend.count('match/', 'match/~')).toBe(1);
  await confirm(s);
  await s.bot.catchUp();
  await expect.poll(() => tracesInFiles(s), { timeout: 5000 }).toEqual([]);
});

test('results come again once the bot has its rights back', async () => {
  const s = await server();
  const results = s.discord.addChannel(s.guild);
  await s.command(s.bob, 'maze start', {}, results);
  await s.resign(s.bob, results);
  await set(s, { results });
  const mend = s.discord.fail({
    method: 'POST',
    path: new RegExp(`${results.id}/messages$`),
    status: 403,
    code: 50013,
  });
  await s.begin();
  await s.resign(s.ann);
  await s.pass(MINUTE);
  mend();
  const before = s.discord.messages(results).length;
  await s.pass(DAY);
  await s.begin();
  await s.resign(s.ann);
  await s.pass(MINUTE);
  expect(s.discord.messages(results).length).toBeGreaterThan(before);
});

test('a slow hint does not put an old position over a newer one', async () => {
  const s = await server();
  const message = await begin(s);
  await Promise.all([s.click(s.ann, message, 'Hint'), tap(s, s.ann, message)]);
  const { revision } = await practiceOf(s, s.ann);
  expect(message.components[0].components[0].custom_id).toContain(`:r${revision}:`);
});

test('an open game with takeback, confirm and shrinking', async () => {
  const s = await server({ loaded: [example] });
  await s.command(s.ann, 'settings', { confirm: true });
  await s.begin('four-in-a-row');
  await s.click(s.ann, privateOf(await tap(s, s.ann, s.lastPublic())), 'Confirm');
  await tap(s, s.bob, s.lastPublic());
  await s.click(s.bob, publicOf(await s.command(s.ann, 'game takeback')), 'Allow the takeback');
  await s.bot.catchUp();
  expect((await s.table()).match.turns).toEqual([0, 0]);
  expect(pictures(s)).toEqual([s.lastPublic()]);
});

test('asking for one’s own takeback is not consent to the other’s', async () => {
  const s = await server();
  await s.begin();
  await playTurns(s, 6);
  await Promise.all([s.command(s.ann, 'game takeback'), s.command(s.bob, 'game takeback')]);
  expect((await s.table()).match.turns).toEqual([3, 3]);
});
