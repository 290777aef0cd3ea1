import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.js';
import { COLLECTIONS } from '../../src/collections.js';
import { loadConfig } from '../../src/config.js';
import { GAMES } from '../../src/games/index.js';
import { createLog } from '../../src/log.js';
import { loadChannel } from '../../src/manager/channel/state.js';
import { Manager } from '../../src/manager/manager.js';
import { OUTBOXES } from '../../src/manager/outbox/outbox.js';
import { packagePath } from '../../src/package.js';
import { StandIn } from '../../src/playground/standin/index.js';
import { openBackend } from '../../src/store/backends/open.js';
import { Store } from '../../src/store/store.js';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tourelle-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built `tourelle` command as a process of its own. */
export function spawnCli(cwd, env, args = [], root = packagePath()) {
  const { PATH, CANVAS_BACKEND } = process.env;
  const child = spawn(process.execPath, [join(root, 'dist/src/cli.js'), ...args], {
    cwd,
    env: { PATH, CANVAS_BACKEND, ...env },
  });
  const run = {
    child,
    output: '',
    exited: once(child, 'close').then(([code]) => code),
    says: (text) => expect.poll(() => run.output, { timeout: 30_000 }).toContain(text),
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return run.exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (run.output += chunk));
  onTestFinished(() => run.kill());
  return run;
}

export const playerOf = ({ id, displayName, username }) => ({ id, name: displayName, username });
export const placeOf = ({ guildId, id }) => ({ guildId, channelId: id });

/** Command mentions as the texts write them, since their ids differ from run to run. */
export function asWritten(content) {
  return content.replace(/<\/([^:>]+):\d+>(?: `([^\s:`]+:[^`]*)`)?/g, (_, name, options) =>
    options ? `\`/${name} ${options}\`` : `\`/${name}\``,
  );
}

/**
 * A stand-in with one server, three members and a real SQLite file. The bot is not started.
 * Messages are read `asWritten`, unless `mentions` is set.
 */
export async function emptyServer({
  locale = 'en-US',
  settings = {},
  games = GAMES,
  loaded,
  realLimits = false,
  mentions = false,
} = {}) {
  const folder = tempFolder();
  const clock = { ahead: 0, now: () => Date.now() + clock.ahead };
  const discord = await StandIn.start({
    openApiFile: process.env.DISCORD_OPENAPI_FILE,
    now: clock.now,
    realLimits,
    readContent: mentions ? undefined : asWritten,
  });
  const guild = discord.addGuild({ locale });
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...settings };
  const config = loadConfig(env, folder);
  const backend = await openBackend(config.store);
  const store = new Store(backend, COLLECTIONS);
  const settled = async (exchange) => {
    expect(await exchange.acknowledged).toBe(true);
    await server.bot?.idle();
    return exchange;
  };
  const server = {
    folder,
    env,
    config,
    clock,
    discord,
    guild,
    backend,
    store,
    /** As another part of the program would have one. */
    manager: new Manager(store, [...games, ...(loaded ?? [])], clock.now),
    channel: discord.addChannel(guild),
    ann: discord.addMember(guild, { username: 'ann', displayName: 'Ann' }),
    bob: discord.addMember(guild, { username: 'bob', displayName: 'Bob' }),
    eve: discord.addMember(guild, { username: 'eve', displayName: 'Eve' }),
    logs: [],
    bot: undefined,
    settled,
    async start() {
      const log = createLog('info', { output: { write: (line) => server.logs.push(line) } });
      const library = loaded && { games: loaded, files: new Map(), faults: [] };
      server.bot = await startBot(config, { log, now: clock.now, games, library });
    },
    async stop() {
      await server.bot?.stop();
      server.bot = undefined;
    },
    async restart() {
      await server.stop();
      await server.start();
    },
    /** Moves the clock, lets the bot act on it, and gives what it posted meanwhile. */
    async pass(milliseconds) {
      const before = discord.everPublic.length;
      clock.ahead += milliseconds;
      await server.bot?.catchUp();
      return discord.everPublic.slice(before);
    },
    async spawn(extra = {}) {
      const run = spawnCli(folder, { ...env, ...extra });
      await run.says('Tourelle is online');
      return run;
    },
    command: (member, name, options = {}, channel = server.channel) =>
      settled(discord.command(member, channel, name, options)),
    suggest: async (member, name, options, focused, value = '') =>
      (await settled(discord.autocomplete(member, server.channel, name, options, { name: focused, value }))).choices,
    click: (member, message, label) => settled(discord.click(member, message, buttonOf(message, label).custom_id)),
    choose: (member, message, { menu, value }) => settled(discord.select(member, message, menu, value)),
    /** A command, then a button of its private answer. */
    confirm: async (member, name, options, label, channel) =>
      server.click(member, privateOf(await server.command(member, name, options, channel)), label),
    /** All that the store holds on a channel. */
    async table({ guildId, id } = server.channel) {
      const { stored, channel, match, lobby } = await loadChannel(server.store, { guildId, channelId: id });
      const outbox = (await server.store.get(OUTBOXES, [guildId, id])) ?? [];
      return stored.channel ? { ...channel, match, lobby, outbox } : undefined;
    },
    lastPublic: (channel = server.channel) => discord.messages(channel).at(-1),
    /** `/game resign`, then the first button of its question. Gives the exchange of that tap. */
    async resign(member, channel = server.channel) {
      const asked = await server.command(member, 'game resign', {}, channel);
      await asked.until((exchange) => privateOf(exchange)?.content);
      const question = privateOf(asked);
      if (question.components.length === 0) throw new Error(`Nothing to resign: ${question.content}`);
      return settled(discord.click(member, question, components(question)[0].custom_id));
    },
    /** Two new members start a game of Blox, so that no limit on one member is met. */
    async beginWithStrangers(channel) {
      const [one, opponent] = ['one', 'other'].map((username) => discord.addMember(guild, { username }));
      await server.click(
        opponent,
        publicOf(await server.command(one, 'blox challenge', { opponent }, channel)),
        'Accept',
      );
    },
    /** Ann challenges Bob, who accepts. */
    async begin(game = 'blox', options = {}, channel = server.channel) {
      await server.command(server.ann, `${game} challenge`, { opponent: server.bob, ...options }, channel);
      await discord.until(() => server.lastPublic(channel)?.components.length);
      const invitation = server.lastPublic(channel);
      return settled(discord.click(server.bob, invitation, components(invitation)[0].custom_id));
    },
  };
  onTestFinished(async () => {
    await server.stop();
    await backend.close();
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  return server;
}

/** The same, with the real bot running in this process. */
export async function server(options) {
  const made = await emptyServer(options);
  await made.start();
  return made;
}

/** To the server's SQLite file, as another program would have. */
export function otherConnection({ config }) {
  const database = new KeyvSqlite({ uri: `sqlite://${config.store.path}`, busyTimeout: 30_000 });
  onTestFinished(() => database.close());
  return database;
}

export function components(message) {
  return message.components.flatMap((row) => row.components);
}

export function buttonOf(message, label) {
  const found = components(message).find((component) => component.label === label);
  if (!found) throw new Error(`No button "${label}" on: ${message.content}`);
  return found;
}

/** Every choice of every menu of a message. */
export function menuChoices(message) {
  return components(message).flatMap(({ custom_id, options = [] }) =>
    options.map((option) => ({ ...option, menu: custom_id })),
  );
}

export function privateOf(exchange) {
  return exchange.messages.find(({ visibleTo }) => visibleTo);
}

export function publicOf(exchange) {
  return exchange.messages.findLast(({ visibleTo }) => !visibleTo);
}

/** Asserts that the only answer is one private message, and that the stored table is as it was. */
export async function expectRefusal(server, act, reason) {
  const [before, shown] = [await server.table(), server.discord.everPublic.length];
  const { messages } = await act();
  expect(messages.map(({ content, visibleTo }) => [content, visibleTo !== undefined])).toEqual([
    [expect.stringMatching(reason), true],
  ]);
  expect(server.discord.everPublic.length).toBe(shown);
  expect(await server.table()).toEqual(before);
}
