import { expect, test } from 'vitest';
import { expectRefusal, privateOf, server } from '../support/server.js';
import { position, START } from './blox-moves.js';

test('a challenge is refused privately, with the reason', async () => {
  const s = await server();
  const refused = (member, name, options, reason) => expectRefusal(s, () => s.command(member, name, options), reason);
  const otherBot = s.discord.addMember(s.guild, { username: 'robot', bot: true });
  for (const name of [
    'hand',
    'board',
    'blox exchange',
    'blox pause',
    'game resign',
    'game draw',
    'game resume',
    'game export',
  ]) {
    await refused(s.ann, name, {}, /no game in this channel/);
  }
  await refused(s.ann, 'blox challenge', { opponent: s.ann }, /cannot challenge yourself/);
  await refused(s.ann, 'blox challenge', { opponent: otherBot }, /Other bots cannot/);
  await refused(s.ann, 'blox challenge', { position: position(START.replace('3 . 1', '3 . Z')) }, /line 7/i);
  await refused(s.ann, 'blox challenge', { position: position(START.padEnd(65_537)) }, /64 KiB/);

  await s.command(s.ann, 'blox challenge', { opponent: s.bob, position: position(START.padEnd(65_536)) });
  const invitation = { ...s.lastPublic() };
  const tapped = (member, label, reason) => expectRefusal(s, () => s.click(member, invitation, label), reason);
  expect(invitation.pinged).toEqual([s.bob.id]);
  await tapped(s.eve, 'Accept', /is for \*\*Bob/);
  await tapped(s.ann, 'Accept', /your own challenge/);
  await tapped(s.eve, 'Decline', /only the person challenged/);
  await tapped(s.bob, 'Withdraw', /Only the challenger/);
  await refused(s.ann, 'blox exchange', {}, /waiting for an answer/);
  await s.click(s.bob, invitation, 'Accept');
  await tapped(s.bob, 'Accept', /no longer open/);
});

test('a move is refused privately, with the reason', async () => {
  const s = await server();
  const refused = (member, name, options, reason) => expectRefusal(s, () => s.command(member, name, options), reason);
  await s.begin('blox', { position: position(), pace: 'none' });
  await refused(s.bob, 'blox exchange', {}, /not your turn: \*\*Ann/);
  await refused(s.bob, 'blox move', { from: '?', card: '?' }, /not your turn/);
  await refused(s.eve, 'blox exchange', {}, /not playing/);
  await refused(s.eve, 'hand', {}, /not playing/);
  await refused(s.ann, 'blox add', { card: 'S3', column: 2 }, /hold no \**S3/i);
  await refused(s.ann, 'blox add', { card: 'S1', column: 3 }, /\/blox demolish/);
  await refused(s.ann, 'blox move', { from: '@everyone', card: 'S1' }, /^(?!.*everyone).*from/);
  await refused(s.ann, 'blox demolish', { from: 'x3', card: 'S1', pay: '💥'.repeat(500) }, /pay/);
  await refused(s.ann, 'game resume', {}, /not paused/);

  const hand = privateOf(await s.command(s.ann, 'hand'));
  await s.command(s.bob, 'blox pause');
  await refused(s.ann, 'blox exchange', {}, /paused/);
  await expectRefusal(s, () => s.click(s.ann, hand, 'Exchange cards'), /paused/);
  await s.click(s.ann, s.lastPublic(), 'Resume');
  await s.command(s.ann, 'blox exchange');
  await s.command(s.bob, 'blox exchange');
  await expectRefusal(s, () => s.click(s.ann, hand, 'Exchange cards'), /earlier turn/);
});

test('two moves sent at once, a double tap and a second delivery each play once', async () => {
  const s = await server();
  await s.begin();
  const moves = async () => (await s.table()).match.moves.length;
  const both = await Promise.all([s.command(s.ann, 'blox exchange'), s.command(s.ann, 'blox exchange')]);
  expect(await moves()).toBe(1);
  expect(both[1].messages.map(({ content }) => content)).toEqual([expect.stringMatching(/not your turn/)]);

  const hand = { ...privateOf(await s.command(s.bob, 'hand')) };
  const taps = await Promise.all([s.click(s.bob, hand, 'Exchange cards'), s.click(s.bob, hand, 'Exchange cards')]);
  expect(await moves()).toBe(2);
  expect(taps[1].messages[0].content).toMatch(/earlier turn/);

  s.discord.redeliver(both[0]);
  await s.command(s.eve, 'board');
  expect(await moves()).toBe(2);
});
