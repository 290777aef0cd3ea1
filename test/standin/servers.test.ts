import { once } from 'node:events';
import { ChannelType } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { connect, file, newClient, option, outcome, setUp } from './harness.js';

const post = (client, { id }, content = 'x') =>
  outcome(client.rest.post(`/channels/${id}/messages`, { body: { content } }));

test('only a Community server tells its locale', async () => {
  const { discord, guild, client, receive } = await setUp();
  const friends = discord.addGuild({ locale: 'fr', community: false });
  const zoe = discord.addMember(friends, { username: 'zoe', locale: 'fr' });
  const { interaction } = await receive(discord.command(zoe, discord.addChannel(friends), 'ping'));
  expect([interaction.locale, interaction.guildLocale]).toEqual(['fr', 'en-US']);
  expect(interaction.guild).toMatchObject({ preferredLocale: 'en-US', features: [] });
  expect(client.guilds.cache.get(guild.id)).toMatchObject({ preferredLocale: 'fr', features: ['COMMUNITY'] });
});

test('a server without the bot user sends interactions, and refuses all else', async () => {
  const { discord, guild, client, receive } = await setUp();
  const bare = discord.addGuild({ botUser: false });
  const [channel, zoe] = [discord.addChannel(bare), discord.addMember(bare, { username: 'zoe' })];
  const { interaction } = await receive(discord.command(zoe, channel, 'ping'));
  expect(interaction).toMatchObject({ guildId: bare.id, guild: null, channelId: channel.id });
  await interaction.reply('pong');
  expect(await post(client, channel)).toBe(50001);
  expect(await outcome(client.rest.get(`/guilds/${bare.id}/members/${zoe.id}`))).toBe(50001);
  expect(await outcome(client.users.createDM(zoe.id).then((direct) => direct.send('x')))).toBe(50278);
  expect([...(await connect(discord)).guilds.cache.keys()]).toEqual([guild.id]);

  discord.addBotUser(bare);
  expect((await once(client, 'guildCreate'))[0].channels.cache.has(channel.id)).toBe(true);
  expect(await post(client, channel)).toBe('accepted');
  discord.removeBotUser(bare);
  await once(client, 'guildDelete');
  expect(await post(client, channel)).toBe(50001);
  expect(discord.messages(channel).map(({ content }) => content)).toEqual(['pong', 'x']);
});

test('the application shows its Installation page', async () => {
  const { discord, client } = await setUp();
  expect((await client.application.fetch()).installParams.scopes).toEqual(['applications.commands', 'bot']);
  discord.setInstallScopes(['applications.commands']);
  const { integrationTypesConfig } = await client.application.fetch();
  expect(integrationTypesConfig[0].oauth2InstallParams.scopes).toEqual(['applications.commands']);
});

describe('kinds of channel', () => {
  async function withChannel(details) {
    const made = await setUp();
    const channel = made.discord.addChannel(made.guild, details);
    const [seen] = await once(made.client, 'channelCreate');
    const start = (body) => outcome(made.client.rest.post(`/channels/${channel.id}/threads`, { body }));
    return { ...made, channel, seen, start };
  }

  test('a private channel is hidden from everyone but not from the bot', async () => {
    const { discord, guild, seen } = await withChannel({ private: true });
    expect([guild.id, discord.bot.id].map((id) => seen.permissionsFor(id).has('ViewChannel'))).toEqual([false, true]);
  });

  test.each(['forum', 'media'])('a %s channel holds only posts, each with a first message', async (type) => {
    const { discord, client, ann, channel, seen, start } = await withChannel({ type });
    expect(await post(client, channel)).toBe(50008);
    expect(() => discord.command(ann, channel, 'ping')).toThrow('only posts');
    expect(await start({ name: 'a', type: 11 })).toBe(50035);
    expect(await start({ name: 'a', message: {} })).toBe(50006);
    await seen.threads.create({ name: 'b', message: { content: 'first', files: [file('a.png')] } });
    expect(discord.threads(channel).map((thread) => discord.messages(thread))).toMatchObject([
      [{ content: 'first', attachments: [{ filename: 'a.png' }] }],
    ]);
  });

  test("an announcement channel's threads have a type of their own", async () => {
    const { discord, channel, seen, start } = await withChannel({ type: 'announcement' });
    expect(await start({ name: 'a', type: 11 })).toBe(50035);
    await seen.threads.create({ name: 'b' });
    await (await seen.send('news')).startThread({ name: 'c' });
    discord.addThread(channel);
    expect(discord.threads(channel).map(({ type }) => type)).toEqual([10, 10, 10]);
  });

  test("a voice channel's chat has no threads", async () => {
    const { discord, client, channel, start } = await withChannel({ type: 'voice' });
    expect([await post(client, channel), await start({ name: 'a', type: 11 })]).toEqual(['accepted', 50024]);
    expect(() => discord.addThread(channel)).toThrow('cannot have');
  });
});

describe('threads', () => {
  test('a private one is closed to a bot that was not added, unless it manages threads', async () => {
    const { discord, client, channel, ann, receive } = await setUp();
    const open = discord.addThread(channel, { private: true, withBot: true });
    const closed = discord.addThread(channel, { private: true });
    const { interaction } = await receive(discord.command(ann, closed, 'ping'));
    await interaction.reply('pong');
    for (const { channels } of [client, await connect(discord)])
      expect([open, closed].map(({ id }) => channels.cache.has(id))).toEqual([true, false]);
    expect([await post(client, open), await post(client, closed)]).toEqual(['accepted', 50001]);
    discord.setBotPermissions(channel, EVERYDAY_PERMISSIONS | Permission.manageThreads);
    expect(await post(client, closed)).toBe('accepted');
  });

  test("the bot's private one lets in those whom it adds or pings", async () => {
    const { discord, channel, ann, bob, text } = await setUp();
    discord.setBotPermissions(channel, EVERYDAY_PERMISSIONS | Permission.createPrivateThreads);
    const made = await text.threads.create({ name: 'a', type: ChannelType.PrivateThread });
    const [thread] = discord.threads(channel);
    expect(() => discord.command(ann, thread, 'ping')).toThrow('cannot see');
    await made.members.add(ann.id);
    await made.send(`<@${bob.id}>`);
    expect(await outcome(made.members.add('7'))).toBe(10007);
    for (const member of [ann, bob]) expect(discord.command(member, thread, 'ping').state).toBe('waiting');
  });

  test("the bot renames its own, but only reopens the members'", async () => {
    const { discord, client, channel, text } = await setUp();
    const edit = ({ id }, body) => outcome(client.rest.patch(`/channels/${id}`, { body }));
    const theirs = discord.addThread(channel, { name: 'theirs' });
    await edit(await text.threads.create({ name: 'ours' }), { name: 'renamed' });
    expect(await edit(theirs, { name: 'renamed' })).toBe(50013);
    discord.setThread(theirs, { archived: true });
    expect(await edit(theirs, { archived: false })).toBe('accepted');
    expect(discord.threads(channel).map(({ name }) => name)).toEqual(['theirs', 'renamed']);
  });
});

describe('commands', () => {
  async function registry() {
    const { discord, client } = await setUp();
    const route = `/applications/${discord.bot.id}/commands`;
    const read = () => client.rest.get(route, { query: new URLSearchParams('with_localizations=true') });
    return { discord, read, put: (...body) => outcome(client.rest.put(route, { body })) };
  }

  test('a translation equal to the default is not read back, and a bare language is no locale', async () => {
    const { read, put } = await registry();
    const choices = [{ name: 'Blox', value: 'blox', name_localizations: { fr: 'Blox' } }];
    const options = [option(3, 'b', { choices, description_localizations: { fr: 'b' } })];
    await put(option(1, 'a', { name_localizations: { fr: 'a', de: 'ein' }, options }));
    const [command] = await read();
    expect(command.name_localizations).toEqual({ de: 'ein' });
    expect(command.options).toMatchObject([
      { description_localizations: null, choices: [{ name_localizations: null }] },
    ]);
    for (const code of ['en', 'es', 'pt'])
      expect(await put(option(1, 'a', { name_localizations: { [code]: 'b' } }))).toBe(50035);
  });

  test('the one that Activities add cannot be left out', async () => {
    const { discord, read, put } = await registry();
    discord.enableActivities();
    const launch = (await read()).find(({ type }) => type === 4);
    expect(await put(option(1, 'a'))).toBe(50240);
    expect(await put(option(1, 'a'), launch)).toBe('accepted');
    expect(discord.commands).toMatchObject([{ name: 'a' }, { id: launch.id, type: 4 }]);
  });
});

describe('starting', () => {
  test("fails once the day's identifies are used up", async () => {
    const { discord } = await setUp();
    discord.useUpIdentifies();
    await expect(newClient(discord).login(discord.token)).rejects.toThrow('Not enough sessions remaining');
  });

  test('queues interactions until the guilds have come', async () => {
    const { discord, ann, channel } = await setUp();
    const release = discord.holdReady();
    const client = newClient(discord);
    const heard = [];
    for (const event of ['clientReady', 'interactionCreate']) client.on(event, () => heard.push(event));
    await client.login(discord.token);
    const exchange = discord.command(ann, channel, 'ping');
    await discord.until(() => client.ws.packetQueue.length);
    expect(heard).toEqual([]);
    release();
    expect((await once(client, 'interactionCreate'))[0].id).toBe(exchange.id);
    expect(heard).toEqual(['clientReady', 'interactionCreate']);
  });
});
