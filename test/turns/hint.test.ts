import { expect, test } from 'vitest';
import { askForHint } from '../../src/manager/match/hints.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { gameOf, handOf, labels, playTurns } from './kit.js';

test('between people, hints need consent once, stay private, and leave the match unrated', async () => {
  const s = await server();
  await s.begin('points');
  await playTurns(s, 6);
  const { match } = await s.table();
  const [asker, other] = gameOf('points').rules.waitingOn(match.state)[0] === 0 ? [s.ann, s.bob] : [s.bob, s.ann];
  await expectRefusal(s, () => s.command(other, 'game hint'), /your own turn/);
  const asked = await s.command(asker, 'game hint');
  expect(privateOf(asked)).toBeUndefined();
  const allowed = publicOf(await s.click(other, publicOf(asked), 'Allow hints'));
  expect(allowed.pinged).toEqual([asker.id]);
  await expectRefusal(s, () => s.click(s.eve, allowed, 'Hint'), /not playing/);

  const given = await s.click(asker, allowed, 'Hint');
  expect(publicOf(given)).toBeUndefined();
  expect(privateOf(given).content).toMatch(/^💡 \*\*Hint:\*\* .+\n.+/);
  await s.click(asker, privateOf(given), 'Play it');
  expect((await s.table()).match.moves).toHaveLength(7);
  await s.resign(s.ann);
  expect(s.lastPublic().content).toContain('Unrated: hints were allowed.');
});

test('hints that are refused leave the match rated', async () => {
  const s = await server();
  await s.begin();
  await playTurns(s, 4);
  await s.click(s.bob, publicOf(await s.command(s.ann, 'game hint')), 'Refuse hints');
  await expectRefusal(s, () => s.command(s.ann, 'game hint'), /declined/);
  expect(labels(await handOf(s, s.ann))).not.toContain('Hint');
  await s.resign(s.ann);
  expect(s.lastPublic().content).toContain('📈');
});

test('the computer is told the asker’s view, and no more', async () => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { level: 'easy' });
  const { match } = await s.table();
  const { question } = (await s.manager.tryOut(match.place, askForHint(s.ann.id))).value;
  expect(question).toEqual({
    game: 'blox',
    rulesVersion: match.rulesVersion,
    level: 'hard',
    view: gameOf('blox').rules.view(match.state, 0),
    seed: expect.not.stringContaining(match.seed),
  });
});

test('a member has one hint at a time, and none in a game without a computer', async () => {
  const s = await server();
  await s.command(s.ann, 'points challenge', { level: 'racer' });
  const both = await Promise.all([s.command(s.ann, 'game hint'), s.command(s.ann, 'game hint')]);
  expect(both.map((each) => privateOf(each).content).sort()).toEqual([
    expect.stringContaining('still working out'),
    expect.stringContaining('Hint:'),
  ]);
  await s.command(s.bob, 'maze daily');
  await expectRefusal(s, () => s.command(s.bob, 'game hint'), /no hint to give/);
});
