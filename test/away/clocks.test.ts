import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { away, expectTime, pass, said } from './kit.js';

test('a clock stops, the opponent sees until when, and it goes on with the time that was left', async () => {
  const s = await server();
  await s.begin();
  await s.pass(DAY);
  const board = s.lastPublic();
  expectTime(s, await away(s, s.ann, 10), 'f', 10 * DAY);
  expect(s.lastPublic()).toBe(board);
  expect(board.attachments).toHaveLength(1);
  expectTime(s, board.content, 'R', 12 * DAY);
  for (const { content } of [board, privateOf(await s.command(s.bob, 'games'))]) {
    expect(content).toContain('**Ann** is away until');
    expectTime(s, content, 'f', 10 * DAY);
  }
  await s.restart();
  expect(await pass(s, 10 * DAY - MINUTE)).toEqual([]);
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /\*\*Ann\*\* is away until <t:/);
  expect(await pass(s, MINUTE)).toEqual([]);
  expect(board.content).not.toContain('away');
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /still has time/);
  expect(await pass(s, DAY)).toEqual([said(/still your turn/, s.ann)]);
  expect(await pass(s, DAY)).toEqual([said(/out of time/, s.bob)]);
  expect(publicOf(await s.command(s.bob, 'game claim')).content).toMatch(/\*\*Bob\*\* wins/);
});

test('coming back early restarts the clock and returns the unused time', async () => {
  const s = await server();
  await s.begin();
  await away(s, s.ann, 10);
  await s.pass(2 * DAY + 6 * HOUR);
  expect(await away(s, s.ann, 0)).toMatch(/Welcome back.*27 days and 18 hours left/s);
  expectTime(s, s.lastPublic().content, 'R', 3 * DAY);
  expect(await away(s, s.ann, 0)).toMatch(/not away.*27 days and 18 hours left/s);
});

test('a deadline that has passed is not rescued', async () => {
  const s = await server();
  await s.begin();
  await s.pass(3 * DAY);
  expect(await away(s, s.ann, 5)).toContain('already passed in one game');
  expect(privateOf(await s.command(s.bob, 'games')).content).not.toContain('away');
  expect(publicOf(await s.command(s.bob, 'game claim')).content).toMatch(/\*\*Bob\*\* wins/);
});
