import { expect, test } from 'vitest';
import { TOPICS } from '../../src/games/index.js';
import { privateOf, server } from '../support/server.js';

test.each([
  ['en-US', 'https://example.org/privacy'],
  ['fr', `https://example.org/${'p'.repeat(1500)}`],
])('in %s, /help and /privacy link to PRIVACY_URL and lose no text', async (locale, url) => {
  const s = await server({ settings: { PRIVACY_URL: url } });
  const member = s.discord.addMember(s.guild, { username: 'zoe', locale });
  const said = async (...command) =>
    (await s.command(member, ...command)).messages.map(({ content }) => content).join();
  for (const { id, words } of TOPICS) {
    const help = await said('help', { game: id });
    expect(help).toContain(words.help(locale.slice(0, 2)));
    expect(help).toContain(`<${url}>`);
  }
  for (const name of ['privacy export', 'privacy delete']) expect(await said(name)).toContain(`<${url}>`);
});

test('the question lists all that will go', async () => {
  const s = await server();
  const { content } = privateOf(await s.command(s.ann, 'privacy delete'));
  for (const word of ['settings', 'ratings', 'daily', 'Beans programs', 'logs', 'challenges', 'resign', 'threads'])
    expect(content).toContain(word);
  expect(content).not.toContain('policy');
});
