import { expect, test } from 'vitest';
import { DAY } from '../../src/manager/time.js';
import { Permission } from '../../src/playground/standin/index.js';
import { components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const ask = async (s, member, name = 'game resign') => privateOf(await s.command(member, name));
const labels = (message) => components(message).map(({ label }) => label);

test('resigning asks in private, names the match and what it costs, and changes nothing yet', async () => {
  const s = await server();
  await s.begin();
  await expectRefusal(s, () => s.command(s.bob, 'game resign'), /Blox\*\* against \*\*Ann.*not rated/s);
  for (const member of [s.ann, s.bob, s.ann, s.bob]) await s.command(member, 'blox exchange');
  await expectRefusal(s, () => s.command(s.bob, 'game resign'), /It is rated.*Bob\*\* 927/s);

  const kept = await ask(s, s.bob);
  await s.click(s.bob, kept, 'Keep playing');
  expect([kept.content, labels(kept), (await s.table()).match.game]).toEqual(['Nothing has changed.', [], 'blox']);

  const question = await ask(s, s.bob);
  expect(publicOf(await s.click(s.bob, question, 'Resign')).content).toMatch(/Bob\*\* resigned.*Bob\*\* 927/s);
  expect(labels(question)).toEqual([]);
});

test('the question’s button resigns no later match, and withdraws no challenge', async () => {
  const s = await server();
  await s.begin();
  const [first, second] = [await ask(s, s.ann), await ask(s, s.ann)];
  await s.resign(s.bob);
  await s.command(s.ann, 'points challenge', { opponent: s.bob });
  const invitation = s.lastPublic();
  await s.click(s.ann, first, 'Resign');
  await s.click(s.bob, invitation, 'Accept');
  const { messages } = await s.click(s.ann, second, 'Resign');
  expect(messages.at(-1).content).toMatch(/That game is over/);
  expect([(await s.table()).match.game, labels(second)]).toEqual(['points', []]);
});

test('a waiting challenge is withdrawn with no question', async () => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { opponent: s.bob });
  await s.command(s.ann, 'game resign');
  expect((await s.table()).lobby).toBeUndefined();
});

test('a challenge in a taken channel is withdrawn at once by a bystander, and offered to a player', async () => {
  const s = await server();
  await s.begin();
  await s.command(s.eve, 'points challenge', { pace: '1d' });
  await s.command(s.ann, 'points challenge');
  expect(publicOf(await s.command(s.eve, 'game resign')).content).toMatch(/Eve\*\* withdrew/);
  const withdrawal = await s.click(s.ann, await ask(s, s.ann), 'Withdraw the challenge to 1000 points');
  expect([publicOf(withdrawal).content, (await s.table()).match.game]).toEqual([
    expect.stringMatching(/withdrew/),
    'blox',
  ]);
});

test('during a daily, the member chooses which to give up, and the channel hears nothing of it', async () => {
  const s = await server();
  await s.begin();
  await s.command(s.ann, 'maze daily');
  const shown = s.discord.everPublic.length;
  const question = await ask(s, s.ann);
  expect(question.content).toMatch(/Which one.*Blox\*\* against \*\*Bob.*your daily \*\*Maze/s);
  await s.click(s.ann, question, 'Give up the daily');
  expect(question.content).toMatch(/attempt for the day/);
  expect([s.discord.everPublic.length, (await s.table()).match.game]).toEqual([shown, 'blox']);
  expect(labels(await ask(s, s.ann))).toEqual(['Resign', 'Keep playing']);
});

test('a moderator in their daily is asked before the channel’s game is closed', async () => {
  const s = await server();
  const mod = s.discord.addMember(s.guild, { username: 'mod', permissions: Permission.manageGuild });
  await s.begin();
  await s.command(mod, 'maze daily');
  await expectRefusal(s, () => s.command(mod, 'game close'), /for everyone.*Blox.*Ann.*Bob/);
  const closing = await s.click(mod, await ask(s, mod, 'game close'), 'Close the channel’s game');
  expect(publicOf(closing).content).toMatch(/closed the game/);
});

test.each([
  ['today’s', (id) => id],
  ['the first release’s', (id) => id.split(':')[0]],
])('%s buttons of an ended match do nothing to the next one', async (_, idAsPosted) => {
  const s = await server();
  await s.begin('blox', { pace: '1d' });
  const [overdue] = await s.pass(DAY + 1000);
  await s.resign(s.ann);
  await s.pass(DAY);
  await s.begin('blox', { pace: '1d' });
  await s.pass(DAY + 1000);
  for (const { custom_id } of components(overdue)) {
    const id = idAsPosted(custom_id);
    const seen = { ...overdue, components: [{ type: 1, components: [{ type: 2, custom_id: id }] }] };
    await expectRefusal(s, () => s.settled(s.discord.click(s.bob, seen, id)), /That game is over/);
  }
  expect(labels(overdue)).toEqual(['Play', 'Claim the win']);
});
