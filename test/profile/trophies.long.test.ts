import { expect, test } from 'vitest';
import { TROPHIES } from '../../src/manager/results/trophies.js';
import { TOURNAMENTS } from '../../src/manager/tournament/record.js';
import { confirm } from '../erasure/kit.js';
import { privateOf, publicOf, server } from '../support/server.js';
import { playOut, started } from '../tournament/kit.js';
import { profileText } from './kit.js';

test.each(['knockout', 'round-robin'])('a %s gives one trophy for first and one for second', async (format) => {
  const s = await started(3, { format, name: '@everyone *Cup*' });
  const [ann, bob, cat] = s.entrants;
  await playOut(s);
  // It changes the tournament after its end.
  await confirm(s, cat);
  await s.settle(30_000);
  await s.store.delete(TOURNAMENTS, [s.guild.id, (await s.tournament()).id]);
  s.discord.deleteChannel(s.channel);
  const hall = s.discord.addChannel(s.guild);
  expect(await profileText(s, s.eve, ann, hall)).toContain(
    'Trophies · 1 × winner\n- Winner · @\u200beveryone \\*Cup\\* · **Blox** · 3 players',
  );
  expect(await profileText(s, s.eve, bob, hall)).toContain('Trophies · 1 × runner-up\n- Runner-up');
  expect(privateOf(await s.command(ann, 'privacy export', {}, hall)).attachments[0].data.toString()).toMatch(
    /"trophies".*"firsts": 1/s,
  );
  await s.click(ann, privateOf(await s.command(ann, 'privacy delete', {}, hall)), 'Delete my data');
  expect(await s.store.get(TROPHIES, [s.guild.id, ann.id])).toBeUndefined();
});

test('a private tournament is named only to those who can see its channel', async () => {
  const s = await started(2, { name: 'Secret Cup' }, async () => {
    const made = await server();
    made.hall = made.channel;
    made.channel = made.discord.addChannel(made.guild, { private: true });
    return made;
  });
  await playOut(s);
  const shared = async (channel) =>
    publicOf(await s.command(s.ann, 'profile', { share: true }, channel)).attachments[0].description;
  expect(await profileText(s, s.eve, s.ann, s.hall)).toContain('Winner · Tournament ·');
  expect(await profileText(s, s.bob, s.ann, s.channel)).toContain('Secret Cup');
  expect(await profileText(s, s.ann, undefined, s.hall)).toContain('Secret Cup');
  expect(await shared(s.hall)).toContain('Winner · Tournament ·');
  expect(await shared(s.channel)).toContain('Secret Cup');
  expect(await profileText(s, s.bob, undefined, s.hall)).not.toContain('Trophies');
  s.discord.deleteChannel(s.channel);
  expect(await profileText(s, s.eve, s.ann, s.hall)).not.toContain('Secret Cup');
});
