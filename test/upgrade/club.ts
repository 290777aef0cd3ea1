import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.js';
import { loadConfig } from '../../src/config.js';
import { createLog } from '../../src/log.js';
import { StandIn } from '../../src/playground/standin/index.js';
import { ChannelType } from '../../src/playground/standin/model.js';
import { asWritten } from '../support/server.js';
import { connect, entriesOf, MANIFEST } from './release.js';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

export const matching = (patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

/** Discord as the release left it. */
async function restoreDiscord(now) {
  const discord = await StandIn.start({ openApiFile: process.env.DISCORD_OPENAPI_FILE, now, readContent: asWritten });
  const guilds = new Map(MANIFEST.guilds.map((guild) => [guild.id, discord.addGuild(guild)]));
  const members = mapValues(
    MANIFEST.members,
    (member, username) =>
      guilds.has(member.guildId) && discord.addMember(guilds.get(member.guildId), { ...member, username }),
  );
  const channels = mapValues(MANIFEST.channels, (channel, name) => ({
    ...channel,
    name,
    type: channel.parentId ? ChannelType.publicThread : ChannelType.text,
  }));
  discord.restore(
    Object.values(channels).filter(({ deleted }) => !deleted),
    MANIFEST.messages.map((message) => ({ ...message, attachments: [], pinged: [], loading: false, edits: 0 })),
  );
  return { discord, members, channels };
}

/** Beans matches take seconds to play, so only the test that waits for them keeps them. */
async function dropBookings(backend) {
  const booked = (await entriesOf(backend)).filter(([key]) => /(^|\/)booking\//.test(key));
  await backend.commit(booked.map(([key, expected]) => ({ key, expected })));
}

/** Today's bot, started on the release's store at the time when the release stopped. */
export async function upgradedClub(source, { bookings = false } = {}) {
  const store = await source.load();
  const backend = await connect(store);
  if (!bookings) await dropBookings(backend);
  let offset = MANIFEST.now - Date.now();
  const now = () => Date.now() + offset;
  const { discord, members, channels } = await restoreDiscord(now);
  const env = { ...store.env, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const errors = [];
  const log = createLog('error', { output: { write: (line) => errors.push(line) } });
  const bot = await startBot(loadConfig(env, store.folder), { log, now });
  onTestFinished(async () => {
    await bot.stop();
    await discord.close();
    expect([...discord.violations, ...errors]).toEqual([]);
  });

  const settled = async (exchange) => {
    expect(await exchange.acknowledged).toBe(true);
    await bot.idle();
    return exchange;
  };
  const use = (member, message, customId, value) =>
    settled(value ? discord.select(member, message, customId, value) : discord.click(member, message, customId));
  const stored = async (...key) => JSON.parse((await backend.get(key.join('/'))) ?? '{}').data;
  return {
    discord,
    members,
    channels,
    backend,
    use,
    stored,
    command: (member, channel, name, options) => settled(discord.command(member, channel, name, options)),
    async pass(milliseconds) {
      offset += milliseconds;
      await bot.catchUp();
    },
    /** Uses a control that the release posted, and gives every message that this sent or rewrote. */
    async usePinned(name) {
      // An earlier board may still be shrinking.
      await bot.catchUp();
      const { member, messageId, customId, value } = MANIFEST.controls[name];
      const message = MANIFEST.messages.find(({ id }) => id === messageId);
      const changed = new Set();
      const note = (change) => change.message?.channelId === message.channelId && changed.add(change.message);
      discord.on('change', note);
      await use(members[member], message, customId, value);
      discord.off('change', note);
      return [...changed].filter(({ deleted }) => !deleted);
    },
  };
}
