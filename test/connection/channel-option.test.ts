import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { areUpToDate, fetchCommands, register } from '../../src/discord/connection/registration.js';
import { createLog } from '../../src/log.js';
import { perform } from '../../src/playground/actions.js';
import { Community } from '../../src/playground/community.js';
import { StandIn } from '../../src/playground/standin/index.js';
import { connect, openApiFile } from '../standin/harness.js';

const description = { en: 'Where', fr: 'Où' };
const COMMANDS = [{ name: 'post', description, options: [{ name: 'to', type: 'channel', description }] }];

async function setUp() {
  const discord = await StandIn.start({ openApiFile });
  onTestFinished(() => discord.close());
  const community = new Community(discord);
  const news = discord.addChannel(community.guild, { name: 'news', type: 'announcement' });
  const voice = discord.addChannel(community.guild, { name: 'voice', type: 'voice' });
  const client = await connect(discord);
  await register(client.rest, discord.bot.id, COMMANDS, createLog('silent'));
  const [ann] = community.members;
  const type = (action, line) =>
    perform(community, ann, { type: action, channel: community.lobby.id, line, files: {} });
  return { discord, community, client, ann, news, voice, type };
}

test('a channel option is registered for text and announcement channels, once', async () => {
  const { discord, community, client, ann, voice } = await setUp();
  expect(discord.commands[0].options[0]).toMatchObject({ type: 7, channel_types: [0, 5] });
  expect(areUpToDate(await fetchCommands(client.rest, discord.bot.id), COMMANDS)).toBe(true);
  expect(() => discord.command(ann, community.lobby, 'post', { to: voice })).toThrow('takes a channel');
});

test('the playground suggests channels, and the bot reads the chosen one as its id', async () => {
  const { client, news, type } = await setUp();
  const { suggestions } = await type('suggest', '/post to:');
  expect(suggestions.items.map(({ label }) => label)).toEqual(['#general', '#games', '#arena', '#news']);
  expect((await type('command', '/post to:#voice')).problem).toContain('#general, #games');
  const sent = type('command', '/post to:news');
  const [interaction] = await once(client, 'interactionCreate');
  expect(interaction.options.getChannel('to').id).toBe(news.id);
  await interaction.reply('Done');
  expect(await sent).toEqual({});
});
