import { expect, test } from 'vitest';
import { blox } from '../../src/games/blox/index.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { REVIEWS } from '../../src/manager/results/review.js';
import { club, confirm, tracesInFiles } from '../erasure/kit.js';
import { pebbles } from '../sdk/pebbles.js';
import { privateOf, publicOf, server } from '../support/server.js';
import { labels, playTurn, tap } from '../turns/kit.js';

/** Ann only exchanges, and then gives up. Gives the ending's message. */
async function lostMatch(s, channel = s.channel) {
  await s.begin('blox', {}, channel);
  for (let turn = 0; turn < 4; turn++) {
    await s.command(s.ann, 'blox exchange', {}, channel);
    await playTurn(s, channel);
  }
  await s.resign(s.ann, channel);
  return s.lastPublic(channel);
}

const kept = (s) => s.backend.count('review/', 'review/~');
const said = async (exchange) => privateOf(await exchange).content;

test('a review is private, paged in place, kept, and the same when it is made again', async () => {
  const s = await server();
  const ending = await lostMatch(s);
  const posted = s.discord.everPublic.length;
  const review = privateOf(await s.click(s.ann, ending, 'Review'));
  const summary = review.content;
  expect(summary).toMatch(/Review of .*Blox.*Ann.*Bob.*\n.*\nYour (costliest|one real)/);
  expect(review.attachments[0].description).toMatch(/Your choices: −\d+/);
  expect((await s.click(s.ann, review, labels(review)[1])).messages).toEqual([review]);
  expect(review.content).toContain('You played: Exchange');
  expect(review.attachments).toHaveLength(1);

  const id = [s.guild.id, (await s.table()).lastMatchId, '0'];
  const first = await s.store.get(REVIEWS, id);
  await s.restart();
  await s.click(s.ann, review, 'Summary');
  expect(review.content).toBe(summary);
  await s.store.update(REVIEWS, id, () => ({ ...first, version: 99, findings: {} }));
  expect(await said(s.command(s.ann, 'game review', { match: id[1] }))).toBe(summary);
  expect(await s.store.get(REVIEWS, id)).toEqual(first);

  expect(await said(s.click(s.eve, ending, 'Review'))).toContain('did not play');
  expect(await said(s.command(s.bob, 'game review'))).toContain('You won');
  expect(labels(ending)).toEqual(['Rematch', 'Review']);
  expect(s.discord.everPublic).toHaveLength(posted);
  expect(s.logs.join()).not.toContain((await s.store.get(MATCHES, id.slice(0, 2))).seed);
});

test('a member has one at a time, sees that it has begun, and it is exported and erased', async () => {
  const s = await club();
  const ending = await lostMatch(s);
  const id = ending.components[0].components[1].custom_id;
  const first = s.discord.click(s.ann, ending, id);
  await first.until((exchange) => privateOf(exchange)?.content);
  expect(privateOf(first).content).toContain('▱');
  expect(await said(s.click(s.ann, ending, 'Review'))).toContain('still working');
  expect(privateOf(first).attachments).toHaveLength(1);
  await s.click(s.bob, ending, 'Review');
  const [{ data }] = privateOf(await s.command(s.ann, 'privacy export')).attachments;
  const exported = JSON.parse(data).records.filter(({ kind }) => kind === 'review');
  expect(exported).toMatchObject([{ data: { findings: { seat: 0 } } }]);

  await confirm(s);
  await s.bot.catchUp();
  await expect.poll(() => tracesInFiles(s)).toEqual([]);
  expect(await kept(s)).toBe(1);
  expect(await said(s.command(s.bob, 'game review'))).toContain('???');
});

test('an erasure while it is made leaves nothing', async () => {
  const s = await club();
  const ending = await lostMatch(s);
  const question = privateOf(await s.command(s.ann, 'privacy delete'));
  const asked = s.discord.click(s.ann, ending, ending.components[0].components[1].custom_id);
  await asked.until((exchange) => privateOf(exchange)?.content);
  await s.click(s.ann, question, 'Delete my data');
  await s.bot.catchUp();
  await expect.poll(() => kept(s)).toBe(0);
});

test('practice keeps its own message, and a taken-back move is no move', async () => {
  const s = await server();
  async function giveUp(takesBack) {
    const message = privateOf(await s.command(s.ann, 'blox challenge', { private: true, level: 'easy' }));
    await tap(s, s.ann, message);
    if (takesBack) await s.click(s.ann, message, 'Take back');
    const question = privateOf(await s.resign(s.ann));
    const { messages } = await s.click(s.ann, question, 'Review');
    expect(labels(question)).toEqual(['Play again', 'Review']);
    return messages.at(-1).content;
  }
  expect(await giveUp(false)).toContain('cut short');
  expect(await giveUp(true)).toContain('no move of yours');
  expect(s.discord.everPublic).toEqual([]);
});

test('a game with no review has no button, and one whose review fails says so each time', async () => {
  // The job's process does not know this game, so its review throws there.
  const failing = { ...pebbles({ review: blox.review }), id: 'failing' };
  const s = await server({ loaded: [pebbles(), failing] });
  for (const [game, buttons, answer] of [
    ['pebbles', ['Rematch'], 'has no review'],
    ['failing', ['Rematch', 'Review'], 'could not finish'],
  ]) {
    await s.begin(game);
    await s.command(s.ann, `${game} play`, { move: '3' });
    expect(labels(publicOf(await s.command(s.bob, `${game} play`, { move: '2' })))).toEqual(buttons);
    for (let again = 0; again < 2; again++) expect(await said(s.command(s.ann, 'game review'))).toContain(answer);
  }
  expect(await kept(s)).toBe(0);
});
