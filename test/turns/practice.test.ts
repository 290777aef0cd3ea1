import { expect, test } from 'vitest';
import { DAY } from '../../src/manager/time.js';
import { club, confirm, tracesInFiles } from '../erasure/kit.js';
import { expectRefusal, privateOf, server } from '../support/server.js';
import { gameOf, handOf, labels, moveButtons, practiceOf, tap } from './kit.js';

async function begin(s, game = 'blox') {
  return privateOf(
    await s.command(s.ann, `${game} challenge`, { private: true, level: gameOf(game).computer.levels[0] }),
  );
}

test('a whole practice game is one private message, one tap a turn, and takes no channel', async () => {
  const s = await server();
  const message = await begin(s, 'points');
  while (moveButtons(message).length > 0) expect((await tap(s, s.ann, message)).messages).toEqual([message]);
  expect(message.content).toMatch(/wins!|draw/);
  await s.click(s.ann, message, 'Play again');
  expect((await practiceOf(s, s.ann, 'points')).players.map(({ level }) => level)).toEqual(['racer', undefined]);
  expect(moveButtons(message)).not.toEqual([]);
  expect(s.discord.messages(s.channel, s.ann)).toEqual([message]);
  expect(s.discord.everPublic).toEqual([]);
  expect(await s.table()).toBeUndefined();
});

test('it survives a restart and days away, and opens again by a challenge, /games or /hand', async () => {
  const s = await server();
  const message = await begin(s);
  await tap(s, s.ann, message);
  expect(message.content).toMatch(/^[^\n]*Easy bot/);
  await s.restart();
  expect(await s.pass(20 * DAY)).toEqual([]);
  await tap(s, s.ann, message);
  const controls = labels(message);

  const reopened = await begin(s);
  expect(reopened.content).toContain('that you had begun');
  const list = privateOf(await s.command(s.ann, 'games'));
  await s.click(s.ann, list, 'Practice: Blox');
  for (const each of [reopened, list, await handOf(s, s.ann)]) expect(labels(each)).toEqual(controls);
  expect((await practiceOf(s, s.ann)).turns).toEqual([2, 2]);
});

test('a double tap on Take back undoes one turn, and typed moves and suggestions work', async () => {
  const s = await server();
  await begin(s, 'points');
  expect(await s.suggest(s.ann, 'points discard', {}, 'card')).not.toEqual([]);
  await begin(s);
  await s.command(s.ann, 'blox exchange');
  const message = privateOf(await s.command(s.ann, 'blox exchange'));
  await Promise.all([s.click(s.ann, message, 'Take back'), s.click(s.ann, message, 'Take back')]);
  expect((await practiceOf(s, s.ann)).turns).toEqual([1, 1]);
  expect(s.discord.everPublic).toEqual([]);
});

test('beside a match in the channel, each command asks which is meant', async () => {
  const s = await server();
  await s.begin();
  await tap(s, s.ann, await begin(s));
  for (const command of ['hand', 'board', 'game hint', 'game takeback', 'game resign', 'blox exchange'])
    await expectRefusal(s, () => s.command(s.ann, command), /Which one/);
  const question = privateOf(await s.command(s.ann, 'game resign'));
  await s.click(s.ann, question, 'Give up practice: Blox');
  expect(labels(question)).toEqual(['Play again', 'Review']);
  expect((await s.table()).match.ending).toBeUndefined();
});

test('private is for the computer alone, and has no thread', async () => {
  const s = await server();
  await expectRefusal(s, () => s.command(s.ann, 'blox challenge', { private: true, opponent: s.bob }), /computer/);
  await expectRefusal(s, () => s.command(s.ann, 'blox challenge', { private: true, thread: true }), /no thread/);
});

test('a hundred starts leave one match, and an erasure leaves nothing of it', async () => {
  const s = await club();
  for (let start = 0; start < 100; start++) await begin(s, 'points');
  expect(await s.backend.count('match/', 'match/~')).toBe(1);
  await confirm(s);
  await s.bot.catchUp();
  await expect.poll(() => tracesInFiles(s)).toEqual([]);
  expect(s.discord.everPublic).toEqual([]);
});
