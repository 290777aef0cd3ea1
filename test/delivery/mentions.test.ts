import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { impatientRest } from '../../src/discord/connection/client.js';
import { register } from '../../src/discord/connection/registration.js';
import { noteCommands, withMentions } from '../../src/discord/delivery/command-mentions.js';
import { literal } from '../../src/discord/messages/names.js';
import { createLog } from '../../src/log.js';
import { DAY } from '../../src/manager/time.js';
import { Random } from '../../src/sdk/random.js';
import { emptyServer, privateOf, server } from '../support/server.js';

const rest = {};
noteCommands(rest, [
  { id: '11', name: 'help', options: [{ type: 3, name: 'game' }] },
  { id: '22', name: 'blox', options: [{ type: 1, name: 'add' }] },
]);
const idOf = (s, command) => s.discord.commands.find(({ name }) => name === command).id;
const noGame = async (s) => privateOf(await s.command(s.ann, 'hand')).content;

test.each([
  ['Use `/help`, or `/blox add`.', 'Use </help:11>, or </blox add:22>.'],
  ['`/blox add card:S1 column:3`', '</blox add:22> `card:S1 column:3`'],
  ['`/help game:blox`', '</help:11> `game:blox`'],
  ['`pay` and `/help`', '`pay` and </help:11>'],
])('%s has its mentions', (written, sent) => expect(withMentions(rest, written)).toBe(sent));

test.each(['`/blox`', '`/blox fly`', '`/other`', '`/help me`', '/help', '```\n`/help`\n```', '`a`/help`b`'])(
  '%j stays as it is',
  (written) => expect(withMentions(rest, written)).toBe(written),
);

test('no name becomes a mention, or keeps the command after it from being one', () => {
  const random = new Random('names');
  const pieces = ['`', '```', '\\', '/help', '`/help`', '</help:11>', ' ', 'a'];
  for (let round = 0; round < 500; round++) {
    const name = literal(Array.from({ length: 5 }, () => random.pick(pieces)).join(''));
    expect(withMentions(rest, `${name} \`/blox add\` ${name}`)).toBe(`${name} </blox add:22> ${name}`);
  }
});

test('a full message keeps all its text, and has the mentions that fit', () => {
  const filler = 'x'.repeat(1981);
  expect(withMentions(rest, `${filler} \`/help\` \`/help\``)).toBe(`${filler} </help:11> \`/help\``);
});

test('replies and posts have Discord’s ids, whether or not this start registered the commands', async () => {
  const s = await server({ mentions: true });
  expect(await noGame(s)).toContain(`</help:${idOf(s, 'help')}> shows`);
  await s.stop();
  await s.start();
  expect(s.discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  expect(await noGame(s)).toContain(`</help:${idOf(s, 'help')}> shows`);
  await s.begin();
  const posts = [...(await s.pass(4 * DAY)), ...(await s.pass(4 * DAY))];
  expect(posts.map(({ content }) => content).join()).toContain(`</game claim:${idOf(s, 'game')}>`);
});

test('a command that Discord does not have yet stays text', async () => {
  const s = await emptyServer({ mentions: true });
  const old = COMMANDS.filter(({ name }) => name !== 'help');
  await register(impatientRest(s.discord.token, s.discord.apiUrl), s.discord.bot.id, old, createLog('silent'));
  s.discord.fail({ method: 'PUT', path: /commands$/, status: 400, code: 50035 });
  await s.start();
  expect(await noGame(s)).toContain('`/help` shows');
});
