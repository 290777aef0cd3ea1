import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/manager/time.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { handOf, labels, moveButtons, playTurns, tap } from './kit.js';

async function careful() {
  const s = await server();
  await s.command(s.ann, 'settings', { confirm: true });
  return s;
}

test.each(['blox', 'points'])('a tapped move of %s is previewed, and Back or Confirm decides', async (game) => {
  const s = await careful();
  await s.begin(game);
  const hand = await handOf(s, s.ann);
  const [controls, picture, move] = [labels(hand), hand.attachments[0].data, moveButtons(hand)[0].custom_id];
  const before = await s.table();
  await tap(s, s.ann, hand);
  expect(labels(hand)).toEqual(['Confirm', 'Back']);
  expect(hand.attachments[0].data.equals(picture)).toBe(false);
  await s.click(s.ann, hand, 'Back');
  expect(labels(hand)).toEqual(controls);
  expect(await s.table()).toEqual(before);

  await tap(s, s.ann, hand);
  await s.click(s.ann, hand, 'Confirm');
  expect((await s.table()).match.moves).toEqual([[0, move.split(':m').at(-1), expect.any(Number)]]);
});

test('a typed move is previewed in private, a refused one is refused, and the opponent is not asked', async () => {
  const s = await careful();
  await s.begin();
  await expectRefusal(s, () => s.command(s.ann, 'blox exchange'), /Play this\?/);
  const [first, second] = [await s.command(s.ann, 'blox exchange'), await s.command(s.ann, 'blox exchange')];
  await s.click(s.ann, privateOf(first), 'Confirm');
  await expectRefusal(s, () => s.command(s.ann, 'blox exchange'), /not your turn/);
  expect(publicOf(await s.command(s.bob, 'blox exchange')).attachments).toHaveLength(1);
  await expectRefusal(s, () => s.click(s.ann, privateOf(second), 'Confirm'), /earlier turn/);
});

test('a tap on a public board is previewed in private, and the daily in its own message', async () => {
  const s = await careful();
  const board = publicOf(await s.command(s.ann, 'maze start'));
  await s.click(s.ann, privateOf(await tap(s, s.ann, board)), 'Confirm');
  expect((await s.table()).match.moves).toHaveLength(1);

  const daily = privateOf(await s.command(s.ann, 'maze daily'));
  await tap(s, s.ann, daily);
  expect((await s.click(s.ann, daily, 'Confirm')).messages).toEqual([daily]);
  expect((await s.table()).match.moves).toHaveLength(1);
});

test('a player who has been away for a day is told what has happened since', async () => {
  const s = await server();
  await s.begin();
  await playTurns(s, 2);
  const [move] = s.lastPublic().content.split('\n');
  await s.pass(HOUR);
  expect((await handOf(s, s.ann)).content).not.toContain('Since');
  await s.pass(DAY);
  const [line] = (await handOf(s, s.ann)).content.split('\n');
  expect(line).toMatch(/^🕓 Since your last move, <t:\d+:R>: /);
  expect(line).toContain(move);
  expect((await handOf(s, s.bob)).content).not.toContain('Since');
});
