import { expect, test } from 'vitest';
import { privateOf, server } from '../support/server.js';
import { sample } from './positions.js';

const HAND = /^([NSEW]\d ){4}[NSEW]\d/gm;
const HIDDEN = '?? ?? ?? ?? ??';
const file = (text) => ({ name: 'blox.txt', data: Buffer.from(text) });
const exported = async (s, member, channel) =>
  privateOf(await s.command(member, 'game export', {}, channel)).attachments[0].data.toString();

function showing(...hands) {
  return file(sample('start').replace(HAND, () => hands.shift()));
}

test('B pauses and challenges with that file: B has the same side and hand, and the opponent does not', async () => {
  const s = await server();
  await s.begin();
  await s.command(s.ann, 'blox exchange');
  const saved = privateOf(await s.command(s.bob, 'blox pause')).attachments[0].data.toString();

  const other = s.discord.addChannel(s.guild);
  await s.command(s.bob, 'blox challenge', { opponent: s.eve, position: file(saved) }, other);
  const invitation = s.lastPublic(other);
  expect(invitation.content).toContain('The challenger plays B');
  expect(invitation.content).not.toMatch(/rematch|opponent’s hand/);
  await s.click(s.eve, invitation, 'Accept');
  expect(await exported(s, s.bob, other)).toBe(saved);
  expect(await exported(s, s.eve, other)).toContain(`South\n${HIDDEN}`);
});

test.each([
  ['A’s hand', ['N1 N1 N1 N1 N2', HIDDEN], false],
  ['neither hand', [HIDDEN, HIDDEN], false],
  ['both hands', ['N1 N1 N1 N1 N2', 'S1 S1 S1 S1 S2'], true],
])('with %s in the file, the challenger is A', async (_, hands, warned) => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { opponent: s.bob, position: showing(...hands) });
  expect(s.lastPublic().content.includes('held the opponent’s hand')).toBe(warned);
  await s.click(s.bob, s.lastPublic(), 'Accept');
  expect((await s.table()).match.players.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
});

test('against the computer too, and a rematch swaps the sides and deals afresh', async () => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { level: 'easy', position: showing(HIDDEN, 'S1 S1 S1 S1 S2') });
  const { players, moves, state } = (await s.table()).match;
  expect(players.map(({ name }) => name)).toEqual(['Easy bot', 'Ann']);
  expect(moves.map(([seat]) => seat)).toEqual([0]);
  expect(state.hands[1]).toEqual(['S1', 'S1', 'S1', 'S1', 'S2']);

  await s.resign(s.ann);
  await s.click(s.ann, s.lastPublic(), 'Rematch');
  const { match } = await s.table();
  expect(match.players.map(({ name }) => name)).toEqual(['Ann', 'Easy bot']);
  expect(match.options.position.hands).toEqual([null, null]);
});
