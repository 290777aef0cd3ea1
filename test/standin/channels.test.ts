import { describe, expect, test } from 'vitest';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { button, file, menu, openApiFile, option, outcome, row, setUp } from './harness.js';

test('malformed messages are refused without the OpenAPI file', async () => {
  const { discord, channel, client, text } = await setUp({ openApiFile: undefined });
  const post = (body) => outcome(client.rest.post(`/channels/${channel.id}/messages`, { body }));
  const bad = {
    long: { content: 'x'.repeat(2001) },
    embed: { embeds: [{ description: 'x' }] },
    reply: { content: 'x', message_reference: { message_id: '1' } },
    sixRows: { components: [...'abcdef'].map((id) => row(button(id))) },
    sixButtons: { components: [row(...[...'abcdef'].map((id) => button(id)))] },
    repeatedId: { components: [row(button('a')), row(button('a'))] },
    sharedRow: { components: [row(button('a'), menu('b', ['x']))] },
    noId: { components: [row(button(undefined))] },
    repeatedValue: { components: [row(menu('a', ['x', 'x']))] },
    v2WithContent: { flags: 32768, content: 'x', components: [{ type: 10, content: 'y' }] },
    mentions: { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } },
    unknownKey: { content: 'x', ephemeral: true },
    ephemeral: { content: 'x', flags: 64 },
    missingFile: { content: 'x', attachments: [{ id: 0 }] },
  };
  for (const [name, body] of Object.entries(bad)) expect(await post(body), name).toBe(50035);
  expect(await post({ content: ' ' })).toBe(50006);
  const huge = { name: 'a.gif', attachment: Buffer.alloc(10 * 1024 * 1024 + 1) };
  expect(await outcome(text.send({ files: [huge] }))).toBe(40005);
  expect(discord.violations).toHaveLength(Object.keys(bad).length + 2);
  expect(discord.messages(channel)).toEqual([]);
});

test('allowed_mentions decides who is pinged', async () => {
  const { discord, channel, ann, bob, text } = await setUp();
  const content = `<@${ann.id}> <@${bob.id}> <@&7> @here`;
  for (const allowedMentions of [undefined, { parse: [] }, { users: [bob.id, '9'] }])
    await text.send({ content, allowedMentions });
  expect(discord.messages(channel).map(({ pinged }) => pinged)).toEqual([
    [ann.id, bob.id, '7', 'everyone'],
    [],
    [bob.id],
  ]);
});

test('a retried send posts twice unless its nonce is enforced', async () => {
  const { discord, channel, text } = await setUp();
  for (const message of [{ content: 'twice' }, { content: 'once', nonce: 'n', enforceNonce: true }]) {
    discord.fail({ method: 'POST', path: /messages$/, status: 500, times: 1, afterApplying: true });
    await text.send(message);
  }
  discord.fail({ path: /messages$/, status: 429, retryAfter: 0.01, times: 1 });
  await text.send('waited');
  expect(discord.messages(channel).map(({ content }) => content)).toEqual(['twice', 'twice', 'once', 'waited']);
  expect(discord.requests.slice(-2).map(({ status }) => status)).toEqual([429, 200]);
});

test("the bot's own messages need permissions; its replies do not", async () => {
  const { discord, channel, text, ping } = await setUp();
  const without = (bit) => discord.setBotPermissions(channel, EVERYDAY_PERMISSIONS & ~bit);
  without(Permission.attachFiles);
  expect(await outcome(text.send({ files: [file('a.png')] }))).toBe(50013);
  const sent = await text.send('plain');
  without(Permission.readHistory);
  expect(await outcome(sent.fetch())).toBe(50001);
  discord.deleteMessage(discord.messages(channel)[0]);
  expect(await outcome(sent.edit('gone'))).toBe(10008);
  without(Permission.viewChannel);
  expect(await outcome(text.send('plain'))).toBe(50001);
  const { interaction } = await ping();
  expect(interaction.appPermissions.has('ViewChannel')).toBe(false);
  expect(text.permissionsFor(discord.bot.id).has('ViewChannel')).toBe(false);
  await interaction.reply({ files: [file('a.png')] });
  discord.deleteChannel(channel);
  expect(await outcome(text.send('plain'))).toBe(10003);
  expect(discord.violations).toEqual([]);
});

test('threads archive, reopen and lock', async () => {
  const { discord, channel, ann, text } = await setUp();
  const made = await text.threads.create({ name: 'Ann v Bob' });
  const [thread] = discord.threads(channel);
  const board = await made.send('board');
  discord.setThread(thread, { archived: true });
  expect(() => discord.command(ann, thread, 'ping')).toThrow('archived');
  expect(await outcome(board.edit('new'))).toBe(50083);
  await made.send('reopens');
  await board.edit('new');
  discord.setThread(thread, { locked: true });
  expect(await outcome(made.send('no'))).toBe(160005);
  const starter = await text.send('challenge');
  expect((await starter.startThread({ name: 'a' })).id).toBe(starter.id);
  discord.setBotPermissions(channel, EVERYDAY_PERMISSIONS & ~Permission.createPublicThreads);
  expect(await outcome(text.threads.create({ name: 'b' }))).toBe(50013);
});

test('direct messages need an open door and a shared server', async () => {
  const { discord, ann, client, text } = await setUp();
  await client.users.send(ann.id, 'your turn');
  expect(discord.directMessages(ann)).toMatchObject([{ content: 'your turn' }]);
  ann.dmsOpen = false;
  expect(await outcome(client.users.send(ann.id, 'again'))).toBe(50007);
  expect((await text.guild.members.fetch(ann.id)).displayName).toBe('Ann');
  discord.removeMember(ann);
  expect(await outcome(client.users.send(ann.id, 'again'))).toBe(50278);
  expect(await outcome(text.guild.members.fetch({ user: ann.id, force: true }))).toBe(10007);
});

test('keep bounds messages, files and logs', async () => {
  const { discord, channel, text } = await setUp({ keep: 2 });
  const first = await text.send({ files: [file('a.png')] });
  for (const content of ['b', 'c']) await text.send(content);
  expect(discord.messages(channel).map(({ content }) => content)).toEqual(['b', 'c']);
  expect([discord.everPublic.length, discord.requests.length]).toEqual([2, 2]);
  expect((await fetch(first.attachments.first().url)).status).toBe(404);
});

describe('registering commands', () => {
  test("they come back with Discord's defaults, and translations only on request", async () => {
    const { discord, client } = await setUp();
    const route = `/applications/${discord.bot.id}/commands`;
    const options = [option(3, 'a', { required: false })];
    const body = [option(1, 'ping', { name_localizations: { fr: 'écho' }, default_member_permissions: '32', options })];
    const [{ id }] = discord.commands;
    await client.rest.put(route, { body });
    const [plain] = await client.rest.get(route);
    expect(plain).toMatchObject({ id, nsfw: false, contexts: null, integration_types: [0] });
    expect(plain).not.toHaveProperty('name_localizations');
    expect(plain.options).toEqual([option(3, 'a')]);
    const [full] = await client.rest.get(route, { query: new URLSearchParams('with_localizations=true') });
    expect(full).toMatchObject({ name_localizations: { fr: 'écho' }, description_localizations: null });
  });

  test('malformed ones are refused', async () => {
    const { discord, client } = await setUp();
    const having = (...options) => [option(1, 'a', { options })];
    const choices = Array.from({ length: 25 }, (_, n) => ({ name: 'x'.repeat(100), value: `${n}`.repeat(40) }));
    const bad = {
      capital: [option(1, 'Ping')],
      space: [option(1, 'a', { name_localizations: { fr: 'a b' } })],
      twins: [option(1, 'a'), option(1, 'a')],
      undescribed: [{ name: 'a' }],
      tooMany: Array.from({ length: 101 }, (_, n) => option(1, `c${n}`)),
      tooLong: having(option(3, 'b', { choices }), option(3, 'c', { choices })),
      order: having(option(3, 'b'), option(3, 'c', { required: true })),
      both: having(option(3, 'b', { choices, autocomplete: true })),
      clash: having(option(3, 'b'), option(3, 'c', { name_localizations: { fr: 'b' } })),
      mixed: having(option(1, 'b'), option(3, 'c')),
    };
    for (const [name, body] of Object.entries(bad))
      expect(await outcome(client.rest.put(`/applications/${discord.bot.id}/commands`, { body })), name).toBe(50035);
  });
});

test("requests are checked against Discord's OpenAPI file", async ({ skip }) => {
  skip(!openApiFile, 'DISCORD_OPENAPI_FILE is not set');
  const { discord, client, ping } = await setUp();
  await outcome((await ping()).interaction.reply('x'.repeat(2001)));
  await outcome(client.rest.get('/nowhere'));
  expect(discord.violations).toEqual([
    expect.stringContaining('OpenAPI: /data/content'),
    expect.stringContaining('Discord has no such endpoint'),
  ]);
});
