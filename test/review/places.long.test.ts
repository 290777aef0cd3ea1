import { expect, test } from 'vitest';
import { finished, forge, history, listed, open, playOn, press, start } from '../history/kit.js';
import { privateOf, server } from '../support/server.js';
import { started } from '../tournament/kit.js';
import { labels, playTurns, tap } from '../turns/kit.js';

async function reviewFrom(s, member, message) {
  const review = await press(s, member, message, 'Review');
  expect([review.visibleTo, review.attachments.length]).toEqual([member.id, 1]);
  return review;
}

test.each(['blox', 'battleship'])('a review of %s opens from the viewer, and each page has a text form', async (id) => {
  const s = await server();
  await finished(s, id, 30, (moves) => moves.at(-1));
  const viewer = await open(s, s.ann);
  const review = await reviewFrom(s, s.ann, viewer);
  expect(viewer.content).toContain('Step 0');
  const [pages, summary] = [labels(review).slice(0, -1), review.content];
  await s.click(s.ann, review, 'Show as text');
  expect([review.attachments, review.content.length > summary.length]).toEqual([[], true]);
  for (const page of pages.slice(1)) {
    await s.click(s.ann, review, page);
    expect([review.attachments, review.content.match(/```/g).length]).toEqual([[], 2]);
  }
  await s.click(s.ann, review, 'Show as picture');
  expect(review.attachments).toHaveLength(1);
  expect(labels(await open(s, s.eve, { player: s.ann }))).not.toContain('Review');
});

test('a tournament’s match is listed for all, and reviewed from its thread', async () => {
  const s = await started(2);
  const [{ channel, match }] = await s.matches();
  await playTurns(s, 2, channel);
  await s.resign(s.bob, channel);
  const ending = s.discord.messages(channel).findLast((message) => labels(message).includes('Review'));
  await reviewFrom(s, s.bob, ending);
  await s.settle(30_000);
  expect((await history(s, s.eve, { player: s.ann })).content).toMatch(/Won.*tournament/);
  await reviewFrom(s, s.ann, await open(s, s.ann));
  const [{ name }] = await s.suggest(s.eve, 'game replay', {}, 'match', match.id);
  expect(name).toMatch(/UTC · Blox · (Ann vs Bob|Bob vs Ann)$/);
});

test('at a table, one who left waits for the end, and then all have a review', async () => {
  const s = await server();
  const id = await start(s, 'points', [s.ann, s.bob, s.eve]);
  await playOn(s, 6);
  await s.resign(s.eve);
  expect((await forge(s, s.eve, `review:${id}`)).content).toContain('still being played');
  await playOn(s, 2);
  await s.resign(s.bob);
  const ending = s.discord.messages(s.channel).findLast((message) => labels(message).includes('Review'));
  for (const member of [s.eve, s.ann]) await reviewFrom(s, member, ending);
});

test.each([
  ['daily', 'maze daily', {}],
  ['practice', 'blox challenge', { private: true, level: 'easy' }],
])('a %s match is listed and reviewed for its player alone', async (kind, command, options) => {
  const s = await server();
  await tap(s, s.ann, privateOf(await s.command(s.ann, command, options)));
  await reviewFrom(s, s.ann, privateOf(await s.resign(s.ann)));
  const list = await history(s, s.ann);
  expect(list.content).toContain(kind);
  const viewer = await press(s, s.ann, await open(s, s.ann), 'Last');
  await reviewFrom(s, s.ann, viewer);
  expect((await press(s, s.ann, viewer, 'Replay')).attachments).toHaveLength(1);

  const [match] = listed(list);
  expect(listed(await history(s, s.eve, { player: s.ann }))).toEqual([]);
  for (const name of ['game review', 'game export', 'game replay'])
    expect(privateOf(await s.command(s.eve, name, { match })).content).toMatch(/no such finished match/);
  expect((await forge(s, s.eve, `review-page:${match}:0`)).attachments).toEqual([]);
  expect(s.discord.everPublic).toEqual([]);
});
