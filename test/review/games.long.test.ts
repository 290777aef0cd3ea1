import { expect, test } from 'vitest';
import { privateOf, server } from '../support/server.js';
import { playTurns } from '../turns/kit.js';

test('1000 points is reviewed from its ending', async () => {
  const s = await server();
  await s.begin('points');
  await playTurns(s, 2);
  await s.resign(s.ann);
  const review = privateOf(await s.click(s.ann, s.lastPublic(), 'Review'));
  expect(review.attachments[0].description).toContain('Your chance of winning');
});

test('Battleship is reviewed, and a costly shot opens its map', async () => {
  const s = await server();
  await s.begin('battleship');
  for (const step of ['random', 'ready'])
    for (const member of [s.ann, s.bob]) await s.command(member, `battleship ${step}`);
  await s.command(s.ann, 'battleship fire', { at: 'A1' });
  await s.resign(s.ann);
  const review = privateOf(await s.click(s.ann, s.lastPublic(), 'Review'));
  await s.click(s.ann, review, 'Shot 1');
  expect(review.content).toContain('Your shot 1, at A1, had a chance of 8%');
  expect(review.attachments).toHaveLength(1);
});

test('a daily maze is reviewed in private, with no best way', async () => {
  const s = await server();
  const attempt = privateOf(await s.command(s.ann, 'maze daily'));
  const open = attempt.components
    .flatMap((row) => row.components)
    .find(({ style, disabled }) => style === 1 && !disabled);
  await s.click(s.ann, attempt, open.label);
  await s.resign(s.ann);
  const [{ value }] = await s.suggest(s.ann, 'game review', {}, 'match');
  const review = privateOf(await s.command(s.ann, 'game review', { match: value }));
  expect(review.content).toMatch(/stopped after 1 step.*stay secret/s);
  expect(review.content).not.toContain('best way');
  expect(s.discord.everPublic).toEqual([]);
});
