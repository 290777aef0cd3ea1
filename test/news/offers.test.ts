import { expect, test } from 'vitest';
import { changeServer } from '../../src/manager/channel/settings.js';
import { DAY, MINUTE } from '../../src/manager/time.js';
import { components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const labels = (message) => components(message).map(({ label }) => label);
const answers = (message) => labels(message).filter((label) => /the draw|pause/.test(label ?? ''));
const DRAW = ['Accept the draw', 'Decline the draw'];

test.each(['blox', 'points', 'battleship'])('in %s, an open offer shows wherever the match does', async (game) => {
  const s = await server();
  await s.begin(game);
  for (const [from, to] of [
    [s.ann, s.bob],
    [s.bob, s.ann],
  ]) {
    const offer = publicOf(await s.command(from, 'game draw'));
    expect(labels(offer)).toEqual(DRAW);
    for (const name of ['hand', 'board', 'games']) {
      const [shown] = (await s.command(to, name)).messages;
      expect(shown.content).toContain(`${from.displayName}** offers a draw`);
      expect(answers(shown).map((label) => label.replace('1. ', ''))).toEqual(DRAW);
    }
    expect(answers(privateOf(await s.command(from, 'hand')))).toEqual([]);

    const hand = privateOf(await s.command(to, 'hand'));
    const declined = publicOf(await s.click(to, hand, 'Decline the draw'));
    expect([declined.content, declined.pinged]).toEqual([`**${to.displayName}** declined the draw.`, []]);
    expect([labels(offer), answers(hand)]).toEqual([[], []]);
    await expectRefusal(s, () => s.command(from, 'game draw'), /was declined/);
  }
});

test('a declined pause can be asked for again after a move, and the buttons go when they die', async () => {
  const s = await server();
  await s.begin();
  const first = publicOf(await s.command(s.ann, 'blox pause'));
  await expectRefusal(s, () => s.click(s.eve, first, 'Decline the pause'), /not playing/);
  await s.click(s.bob, first, 'Decline the pause');
  await expectRefusal(s, () => s.command(s.ann, 'blox pause'), /was declined/);
  const draw = publicOf(await s.command(s.ann, 'game draw'));
  await s.command(s.ann, 'blox exchange');
  const second = publicOf(await s.command(s.bob, 'blox pause'));
  const paused = publicOf(await s.click(s.ann, second, 'Agree to pause'));
  await s.click(s.bob, paused, 'Resume');
  expect([first, draw, second, paused].map(labels)).toEqual([[], [], [], []]);
  expect(draw.content).toMatch(/offers/);
});

test('an offer answered from /games in another channel is told to its own', async () => {
  const s = await server();
  const elsewhere = s.discord.addChannel(s.guild);
  await s.begin();
  await s.command(s.ann, 'game draw');
  await s.click(s.bob, privateOf(await s.command(s.bob, 'games', {}, elsewhere)), '1. Accept the draw');
  expect([s.lastPublic().content, s.lastPublic(elsewhere)]).toEqual([expect.stringMatching(/It’s a draw/), undefined]);
});

test('the claim button goes once the late player moves, even after a restart', async () => {
  const s = await server();
  await s.begin('blox', { pace: '1d' });
  await s.pass(DAY + 1000);
  const overdue = s.lastPublic();
  expect(labels(overdue)).toContain('Claim the win');
  await s.stop();
  await s.start();
  await s.command(s.ann, 'blox exchange');
  expect(labels(overdue)).toEqual([]);
});

test('a dead button that is tapped removes itself, and leaves the picture and the live ones', async () => {
  const s = await server();
  await changeServer(s.store, s.guild.id, { keepBoards: true });
  await s.begin();
  await s.command(s.ann, 'game draw');
  const board = publicOf(await s.command(s.eve, 'board'));
  await s.command(s.ann, 'blox exchange');
  expect(privateOf(await s.click(s.bob, board, 'Accept the draw')).content).toMatch(/lapsed/);
  expect([labels(board), board.attachments.length]).toEqual([['Play'], 1]);
  await s.resign(s.ann);
  await s.click(s.bob, board, 'Play');
  expect(labels(board)).toEqual([]);
});

test('with keep-boards, an ended maze loses its arrows: its board at once, and a copy when tapped', async () => {
  const s = await server();
  await changeServer(s.store, s.guild.id, { keepBoards: true });
  const board = publicOf(await s.command(s.ann, 'maze start'));
  const copy = publicOf(await s.command(s.eve, 'board'));
  await s.resign(s.ann);
  await s.bot.catchUp();
  expect([labels(board), board.attachments.length]).toEqual([[], 1]);
  await s.pass(MINUTE);
  await s.click(s.ann, copy, components(copy).find(({ disabled }) => !disabled).label);
  expect(labels(copy)).toEqual([]);
});
