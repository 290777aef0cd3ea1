import { expect, test } from 'vitest';
import { changeServer } from '../../src/manager/channel/settings.js';
import { LOBBIES } from '../../src/manager/lobby/record.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { changePreferences, preferencesOf } from '../../src/manager/members/preferences.js';
import { privateOf, publicOf, server } from '../support/server.js';

/** Klingon, as a release with that file would have stored it. */
const language = 'tlh';

test.each(['blox', 'points', 'battleship'])(
  '%s, stored in a language with no file, goes on in English',
  async (game) => {
    const s = await server();
    await s.begin(game);
    const english = publicOf(await s.command(s.eve, 'board'));
    const { match } = await s.table();
    await s.store.update(MATCHES, [s.guild.id, match.id], (old) => ({ ...old, language }));
    expect((await s.table()).match.language).toBe(language);
    expect(privateOf(await s.command(s.eve, 'board')).content).toContain(english.content);
    await s.resign(s.ann);
    expect(s.lastPublic().content).toContain('**Ann** resigned.');
  },
);

test('a challenge stored in a language with no file can be accepted', async () => {
  const s = await server();
  const invitation = publicOf(await s.command(s.ann, 'blox challenge', { opponent: s.bob }));
  const { lobby } = await s.table();
  await s.store.update(LOBBIES, [s.guild.id, lobby.id], (old) => ({ ...old, language }));
  await s.click(s.bob, invitation, 'Accept');
  expect((await s.table()).match.language).toBe(language);
  expect(s.lastPublic().content).toContain('your turn');
});

test('settings stored in a language with no file are kept, and read as English', async () => {
  const s = await server();
  await changeServer(s.store, s.guild.id, { language, pace: '1d' });
  await changePreferences(s.store, s.ann.id, { language, pings: false });
  expect(await preferencesOf(s.store, s.ann.id)).toMatchObject({ language, pings: false });
  expect(privateOf(await s.command(s.ann, 'settings')).content).toContain('`language`: English');
  s.ann.locale = 'fr';
  expect(publicOf(await s.command(s.ann, 'blox challenge')).content).toMatch(/wants to play.*1 day a turn/s);
});
