import { once } from 'node:events';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { GAMES } from '../../src/games/index.js';
import { packagePath } from '../../src/package.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { emptyServer, privateOf, publicOf, spawnCli, tempFolder } from '../support/server.js';

const ITALIAN = {
  'it.ftl': 'language-name = Italiano\ndiscord-locales = it\nabout-settings = Impostazioni\n',
  'beans/it.ftl': 'rules = Scrivi un programma.\n',
  'playground/it.ftl': 'screen-of = Schermo di { $name }\n',
};

/** A copy of the built package whose only Italian is those files. */
function runItalianCopy(cwd, env) {
  const copy = tempFolder();
  for (const name of ['package.json', 'assets', 'dist'])
    cpSync(packagePath(name), join(copy, name), { recursive: true, filter: (path) => !path.endsWith('/it.ftl') });
  symlinkSync(packagePath('node_modules'), join(copy, 'node_modules'));
  for (const [name, text] of Object.entries(ITALIAN)) writeFileSync(join(copy, 'assets/locales', name), text);
  return spawnCli(cwd, env, [], copy);
}

async function answerTo({ discord, channel }, member, name, options = {}) {
  const exchange = discord.command(member, channel, name, options);
  await exchange.until((each) => privateOf(each)?.content);
  return privateOf(exchange).content;
}

test('files alone add a language to the bot, and what they lack is in English', async () => {
  const server = await emptyServer({ locale: 'it' });
  const { discord, guild } = server;
  const run = runItalianCopy(server.folder, server.env);
  await run.says('Tourelle is online');

  const settings = discord.commands.find(({ name }) => name === 'settings');
  expect(settings.description_localizations.it).toBe('Impostazioni');
  const { choices } = settings.options.find(({ name }) => name === 'language');
  expect(choices).toContainEqual(expect.objectContaining({ name: 'Italiano', value: 'it' }));

  const permissions = EVERYDAY_PERMISSIONS | Permission.manageGuild;
  const giulia = discord.addMember(guild, { username: 'giulia', locale: 'it', permissions });
  expect(await answerTo(server, giulia, 'settings', { language: 'it' })).toContain('Italiano');
  expect(await answerTo(server, giulia, 'help', { game: 'beans' })).toContain('Scrivi un programma.');
  const englishRules = GAMES.find(({ id }) => id === 'blox').words.help('en');
  expect(await answerTo(server, giulia, 'help', { game: 'blox' })).toContain(englishRules);

  // The package without Italian opens the settings and the match that were stored in it.
  await server.begin();
  await run.kill('SIGTERM');
  await server.start();
  expect((await server.table()).match).toBeDefined();
  expect(await answerTo(server, giulia, 'settings')).toContain('language');
  expect(publicOf(await server.command(giulia, 'board')).attachments).toHaveLength(1);
});

test('the playground offers it too', async () => {
  const run = runItalianCopy(tempFolder(), { PORT: '0' });
  await run.says('http://127.0.0.1');
  const socket = new WebSocket(`${/http:\/\/127\.0\.0\.1:\d+/.exec(run.output)[0]}/members/1100000000000000021`);
  onTestFinished(() => socket.terminate());
  const views = [];
  socket.on('message', (data) => views.push(JSON.parse(data).view));
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, action: { type: 'language', language: 'it' } }));
  const inItalian = () => views.find((each) => each?.language === 'it');
  await expect.poll(inItalian).toBeDefined();
  const view = inItalian();
  expect(view.languages).toContainEqual({ language: 'it', name: 'Italiano' });
  expect(view.text).toMatchObject({ myScreen: 'Schermo di Ann', send: 'Send' });
});
