import { once } from 'node:events';
import { Client, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import { StandIn } from '../../src/playground/standin/index.js';

export const openApiFile = process.env.DISCORD_OPENAPI_FILE || undefined;

export const option = (type, name, more = {}) => ({ type, name, description: name, ...more });
export const button = (id, more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id: id, ...more });
export const menu = (id, values) => ({
  type: 3,
  custom_id: id,
  options: values.map((value) => ({ label: value, value })),
});
export const row = (...components) => ({ type: 1, components });
export const file = (name, text = name) => ({ name, attachment: Buffer.from(text) });

const commands = [
  option(1, 'ping'),
  option(1, 'game', {
    options: [
      option(1, 'add', {
        options: [
          option(3, 'card', { required: true, autocomplete: true }),
          option(4, 'column', { min_value: 1, max_value: 5 }),
          option(3, 'pace', { choices: [{ name: 'Fast', value: 'fast' }] }),
          option(6, 'opponent'),
          option(11, 'position'),
        ],
      }),
    ],
  }),
];

export function newClient(discord, options = {}) {
  // discord.js would otherwise wait 5 s before identifying again.
  const ws = { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], ws, rest: { api: discord.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  return client;
}

export async function connect(discord, options = {}) {
  const client = newClient(discord, options);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  return client;
}

/** A stand-in with one channel, two members and a real client, whose interactions the test answers by hand. */
export async function setUp(options = {}) {
  const clock = { ahead: 0 };
  const discord = await StandIn.start({ openApiFile, now: () => Date.now() + clock.ahead, ...options });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild({ locale: 'fr' });
  const channel = discord.addChannel(guild);
  const ann = discord.addMember(guild, { username: 'ann', displayName: 'Ann' });
  const bob = discord.addMember(guild, { username: 'bob' });
  const client = await connect(discord);
  await client.application.commands.set(commands);
  const receive = async (exchange) => ({ exchange, interaction: (await once(client, 'interactionCreate'))[0] });
  const ping = () => receive(discord.command(ann, channel, 'ping'));
  const text = client.channels.cache.get(channel.id);
  return { discord, clock, guild, channel, ann, bob, client, text, receive, ping };
}

/** The Discord error code that a request ends in, or 'accepted'. */
export const outcome = (request) =>
  request.then(
    () => 'accepted',
    (error) => error.code,
  );
