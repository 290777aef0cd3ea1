import { readFileSync } from 'node:fs';
import { Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';
import { restOptions } from '../../src/discord/connection/client.js';

// The yardstick: no rules, no store and no drawing, only Discord's side of a turn.

const board = { name: 'board.png', attachment: readFileSync('board.png') };
const hand = { name: 'hand.png', attachment: readFileSync('hand.png') };
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: restOptions(process.env.DISCORD_API_URL) });

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  await interaction.reply({ content: 'The board', files: [board] });
  await interaction.followUp({ content: 'Your hand', files: [hand], flags: MessageFlags.Ephemeral });
});
client.once(Events.ClientReady, () => console.log('The bare bot is online'));
await client.login(process.env.DISCORD_TOKEN);
