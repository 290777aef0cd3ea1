import { expect, test } from 'vitest';
import { DAY } from '../../src/manager/time.js';
import { components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const isDaily = (message) => components(message).some(({ custom_id }) => custom_id.startsWith('own:tap:'));
const answer = async (s, name, options) => privateOf(await s.command(s.ann, name, options));

test('with nothing else in the channel, each command is about the daily, in private', async () => {
  const s = await server();
  await s.command(s.ann, 'maze daily');
  expect(isDaily(await answer(s, 'hand'))).toBe(true);
  expect(isDaily(await answer(s, 'board'))).toBe(true);
  expect((await answer(s, 'help')).attachments[0].filename).toBe('maze-help.png');
  expect((await answer(s, 'game export')).attachments[0].filename).toBe('maze.txt');
  expect((await answer(s, 'games')).content).toMatch(/daily \*\*Maze\*\* is under way/);
  for (const name of ['game draw', 'game claim']) expect((await answer(s, name)).content).toMatch(/takes an opponent/);
  expect((await answer(s, 'game resume')).content).toMatch(/not paused/);
  expect(s.discord.everPublic).toEqual([]);

  await s.pass(DAY);
  await expectRefusal(s, () => s.command(s.ann, 'hand'), /no game/);
});

test('/maze go plays nothing in the daily, says so, and reopens it', async () => {
  const s = await server();
  await s.begin();
  const opened = await answer(s, 'maze daily');
  const shown = s.discord.everPublic.length;
  const reopened = await answer(s, 'maze go', { direction: 'north' });
  expect(reopened.content).toMatch(/buttons only/);
  expect([reopened.components, s.discord.everPublic.length]).toEqual([opened.components, shown]);
  const [choice] = await s.suggest(s.ann, 'maze go', {}, 'direction');
  expect(isDaily(await answer(s, 'maze go', { direction: choice.value }))).toBe(true);
});

test('when the channel’s match fits too, the member is asked', async () => {
  const s = await server();
  await s.begin();
  await s.command(s.ann, 'maze daily');
  const choose = async (name, label) => (await s.click(s.ann, await answer(s, name), label)).messages.at(-1);
  for (const name of ['hand', 'help', 'game export', 'board']) {
    const daily = await choose(name, 'Your daily Maze');
    expect([daily.attachments[0].filename, daily.visibleTo]).toEqual([expect.stringMatching(/^maze/), s.ann.id]);
    const here = await choose(name, 'Blox, in this channel');
    expect([here.attachments[0].filename, !here.visibleTo]).toEqual([expect.stringMatching(/^blox/), name === 'board']);
  }
  expect(publicOf(await s.command(s.ann, 'game draw')).content).toMatch(/offers.*a draw/);
});

test('a typed step in a channel’s maze asks first if the daily was played last', async () => {
  const s = await server();
  await s.command(s.ann, 'maze start');
  await s.command(s.ann, 'maze daily');
  const [{ value: direction }] = await s.suggest(s.ann, 'maze go', {}, 'direction');
  await expectRefusal(s, () => s.command(s.ann, 'maze go', { direction }), /Which one/);
  await s.click(s.ann, await answer(s, 'maze go', { direction }), 'Maze, in this channel');
  expect(s.lastPublic().content).toContain(`goes ${direction}`);
  expect((await answer(s, 'maze go', { direction })).content).not.toMatch(/Which one/);
});
