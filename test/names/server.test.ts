import { expect, test } from 'vitest';
import { privateOf, server } from '../support/server.js';

const BOTH = /Kim \\?\(lee\\?\).*Kim \\?\(park\\?\)/s;

async function twoKims() {
  const s = await server();
  s.ann = s.discord.addMember(s.guild, { username: 'lee', displayName: 'Kim' });
  s.bob = s.discord.addMember(s.guild, { username: 'park', displayName: 'Kim' });
  return s;
}

test.each(['blox', 'points', 'battleship'])('two Kims are told apart on the board of %s', async (game) => {
  const s = await twoKims();
  await s.begin(game);
  expect(s.lastPublic().content).toMatch(BOTH);
  if (game !== 'battleship') expect(s.lastPublic().attachments[0].description).toMatch(BOTH);
});

test('two Kims are told apart in an invitation and in a result', async () => {
  const s = await twoKims();
  await s.command(s.ann, 'blox challenge', { opponent: s.bob });
  expect(s.lastPublic().content).toContain('**Kim \\(lee\\)** challenges');
  await s.click(s.bob, s.lastPublic(), 'Accept');
  await s.resign(s.ann);
  expect(s.lastPublic().content).toMatch(/Kim \\\(lee\\\)\W+ resigned.*Kim \\\(park\\\)\W+ wins/s);
});

test('two Kims are told apart in a refusal, and in the list of games', async () => {
  const s = await twoKims();
  await s.begin();
  expect(privateOf(await s.command(s.bob, 'blox exchange')).content).toContain('**Kim \\(lee\\)** is to play');
  expect(privateOf(await s.command(s.ann, 'games')).content).toContain('Kim \\(park\\)');
});
