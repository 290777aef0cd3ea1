import { once } from 'node:events';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { GAMES } from '../../src/games/index.js';
import { packagePath } from '../../src/package.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { emptyServer, privateOf, publicOf, spawnCli, tempFolder } from '../support/server.js';

const GERMAN = {
  'de.ftl': 'language-name = Deutsch\ndiscord-locales = de\nabout-settings = Einstellungen\n',
  'beans/de.ftl': 'rules = Du schreibst ein Programm.\n',
  'playground/de.ftl': 'screen-of = Bildschirm von { $name }\n',
};

/** A copy of the built package whose only German is those files. */
function runGermanCopy(cwd, env) {
  const copy = tempFolder();
  for (const name of ['package.json', 'assets', 'dist'])
    cpSync(packagePath(name), join(copy, name), { recursive: true, filter: (path) => !path.endsWith('/de.ftl') });
  symlinkSync(packagePath('node_modules'), join(copy, 'node_modules'));
  for (const [name, text] of Object.entries(GERMAN)) writeFileSync(join(copy, 'assets/locales', name), text);
  return spawnCli(cwd, env, [], copy);
}

async function answerTo({ discord, channel }, member, name, options = {}) {
  const exchange = discord.command(member, channel, name, options);
  await exchange.until((each) => privateOf(each)?.content);
  return privateOf(exchange).content;
}

test('files alone add a language to the bot, and what they lack is in English', async () => {
  const server = await emptyServer({ locale: 'de' });
  const { discord, guild } = server;
  const run = runGermanCopy(server.folder, server.env);
  await run.says('Tourelle is online');

  const settings = discord.commands.find(({ name }) => name === 'settings');
  expect(settings.description_localizations.de).toBe('Einstellungen');
  const { choices } = settings.options.find(({ name }) => name === 'language');
  expect(choices).toContainEqual(expect.objectContaining({ name: 'Deutsch', value: 'de' }));

  const permissions = EVERYDAY_PERMISSIONS | Permission.manageGuild;
  const greta = discord.addMember(guild, { username: 'greta', locale: 'de', permissions });
  expect(await answerTo(server, greta, 'settings', { language: 'de' })).toContain('Deutsch');
  expect(await answerTo(server, greta, 'help', { game: 'beans' })).toContain('Du schreibst ein Programm.');
  const englishRules = GAMES.find(({ id }) => id === 'blox').words.help('en');
  expect(await answerTo(server, greta, 'help', { game: 'blox' })).toContain(englishRules);

  // The package without German opens the settings and the match that were stored in it.
  await server.begin();
  await run.kill('SIGTERM');
  await server.start();
  expect((await server.table()).match).toBeDefined();
  expect(await answerTo(server, greta, 'settings')).toContain('language');
  expect(publicOf(await server.command(greta, 'board')).attachments).toHaveLength(1);
});

test('the playground offers it too', async () => {
  const run = runGermanCopy(tempFolder(), { PORT: '0' });
  await run.says('http://127.0.0.1');
  const socket = new WebSocket(`${/http:\/\/127\.0\.0\.1:\d+/.exec(run.output)[0]}/members/1100000000000000021`);
  onTestFinished(() => socket.terminate());
  const views = [];
  socket.on('message', (data) => views.push(JSON.parse(data).view));
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, action: { type: 'language', language: 'de' } }));
  const inGerman = () => views.find((each) => each?.language === 'de');
  await expect.poll(inGerman).toBeDefined();
  const view = inGerman();
  expect(view.languages).toContainEqual({ language: 'de', name: 'Deutsch' });
  expect(view.text).toMatchObject({ myScreen: 'Bildschirm von Ann', send: 'Send' });
});
