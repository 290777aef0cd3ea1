import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findMisplacedToken, whyNoToken } from '../../src/cli/no-token.js';
import { loadConfig } from '../../src/config.js';
import { packagePath } from '../../src/package.js';
import { tempFolder } from '../support/server.js';

const TOKEN = ['Q'.repeat(26), 'Q'.repeat(6), 'Q'.repeat(38)].join('.');
const SERVICE = { NODE_ENV: 'production' };

function folderWith(text) {
  const folder = tempFolder();
  writeFileSync(join(folder, '.env'), text);
  return folder;
}

function complaint(env, folder = tempFolder()) {
  expect(loadConfig(env, folder).token).toBeUndefined();
  const message = whyNoToken(env, folder);
  expect(message).not.toMatch(/QQQ|\n/i);
  return message;
}

test.each([
  'export DISCORD_TOKEN=@',
  'DISCORD_TOKEN: @',
  'DISCORD_TOKEN==@',
  'DISCORD_TOKEN=@\nexport DISCORD_TOKEN= # paste it here',
  'DISCORD_TOKEN=DISCORD_TOKEN=@',
])('%j is used', (line) => expect(loadConfig({}, folderWith(line.replace('@', TOKEN))).token).toBe(TOKEN));

test.each([
  ['BOT_TOKEN=@', 2, 'calls the token BOT_TOKEN'],
  ['token = "@"', 2, 'calls the token TOKEN'],
  ['export DISCORD_BOT_TOKEN=@', 2, 'calls the token DISCORD_BOT_TOKEN'],
  ['DISCORD TOKEN=@', 2, 'calls the token DISCORD TOKEN'],
  ['DISCORD-TOKEN=@', 2, 'calls the token DISCORD-TOKEN'],
  ['BOT_TOKEN=QQQ', 2, 'calls the token BOT_TOKEN'],
  ['DISCROD_TOKEN=@', 2, 'under another name'],
  ['@=DISCORD_TOKEN', 2, 'under another name'],
  ['@', 2, 'no name before it'],
  ['"Bot @"', 2, 'no name before it'],
  ['DISCORD_TOKEN=\r\n@', 3, 'no name before it'],
  ['DISCORD_TOKEN:@', 2, 'no = just after the name'],
  ['DISCORD_TOKEN @', 2, 'no = just after the name'],
  ['set DISCORD_TOKEN=@ # mine', 2, 'something before the name'],
  ['$env:DISCORD_TOKEN = "@"', 2, 'something before the name'],
  ['"DISCORD_TOKEN=@"', 2, 'something before the name'],
  ['# DISCORD_TOKEN=@', 2, 'commented out'],
  ['DISCORD_TOKEN=#@', 2, 'a # before the token'],
  ['# DISCORD_TOKEN=@\nBOT_TOKEN=@', 3, 'calls the token BOT_TOKEN'],
])('%j is named by its line', (lines, number, fault) => {
  const message = complaint({}, folderWith(`PORT=0\n${lines.replaceAll('@', TOKEN)}\n`));
  expect(message).toMatch(new RegExp(`^Line ${number} of .env .*${fault}.*: write DISCORD_TOKEN=`));
});

test('the example, and the secrets of other programs, are not taken for a token', () => {
  const example = readFileSync(packagePath('.env.example'), 'utf8');
  const folder = folderWith(`${example}GITHUB_TOKEN=${'a'.repeat(40)}\nTOKEN=\n`);
  expect(findMisplacedToken({ NPM_TOKEN: 'a'.repeat(40), TOKEN: '' }, folder)).toBeUndefined();
  expect(complaint({}, folder)).toMatch(/^No bot token was found: put DISCORD_TOKEN=/);
});

test.each(['"@"', '@ # mine', '"@" # mine', ' @\r', '\u200b@', '=@'])(
  'the value %j, as systemd or Docker hands it over, is used',
  (value) => expect(loadConfig({ DISCORD_TOKEN: value.replace('@', TOKEN) }, tempFolder()).token).toBe(TOKEN),
);

test.each(['BOT_TOKEN', 'TOKEN', 'discord_token', 'DISCROD_TOKEN'])(
  '%s in the environment is named, not used',
  (name) => {
    expect(complaint({ ...SERVICE, [name]: TOKEN })).toMatch(`The environment has ${name}, but no DISCORD_TOKEN`);
  },
);

test('a line that systemd or Docker dropped gets the forms that they drop', () => {
  expect(complaint(SERVICE)).toMatch(/systemd or Docker.*no =, or with #, export, set/);
  expect(complaint({ ...SERVICE, DISCORD_TOKEN: '' })).toMatch(/came empty.*another line.*further down/);
});
