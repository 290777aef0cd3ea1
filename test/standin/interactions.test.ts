import { expect, test } from 'vitest';
import { button, file, menu, outcome, row, setUp } from './harness.js';

test('a command reaches the bot with its options, which a public reply shows', async () => {
  const { discord, channel, ann, bob, receive } = await setUp();
  const position = { name: 'é 1.txt', data: Buffer.from('diagram') };
  const values = { card: 'S1', column: 3, opponent: bob, position };
  const { exchange, interaction } = await receive(discord.command(ann, channel, 'game add', values));
  const { options } = interaction;
  expect([options.getSubcommand(), options.getString('card'), options.getInteger('column')]).toEqual(['add', 'S1', 3]);
  expect([interaction.member.displayName, options.getMember('opponent').displayName]).toEqual(['Ann', 'bob']);
  expect([interaction.locale, interaction.guildLocale]).toEqual(['en-US', 'fr']);
  expect(await (await fetch(options.getAttachment('position').url)).text()).toBe('diagram');

  const files = [{ ...file('board.png', 'a\r\n--b\r\n\r\n'), description: 'A board' }];
  const response = await interaction.reply({ content: `<@${bob.id}> @everyone`, files, withResponse: true });
  expect(await exchange.acknowledged).toBe(true);
  const [message] = discord.messages(channel);
  expect(message).toMatchObject({
    id: response.resource.message.id,
    pinged: [bob.id],
    attachments: [{ filename: 'board.png', description: 'A board', contentType: 'image/png' }],
    interaction: {
      userId: ann.id,
      commandName: 'game add',
      options: { card: 'S1', position: { data: position.data } },
    },
  });
  expect(await (await fetch(message.attachments[0].url)).text()).toBe('a\r\n--b\r\n\r\n');
  expect(discord.violations).toEqual([]);
});

test('members cannot send what the client would refuse', async () => {
  const { discord, channel, ann } = await setUp();
  const add = (values) => () => discord.command(ann, channel, 'game add', values);
  expect(() => discord.command(ann, channel, 'nope')).toThrow('not registered');
  expect(() => discord.command(ann, channel, 'game')).toThrow('needs a subcommand');
  expect(add({})).toThrow('needs the option "card"');
  expect(add({ card: 1 })).toThrow('wrong type');
  expect(add({ card: 'S1', column: 6 })).toThrow('from 1 to 5');
  expect(add({ card: 'S1', pace: 'slow' })).toThrow('one of: fast');
  expect(add({ card: 'S1', colour: 'red' })).toThrow('no option "colour"');
  discord.removeMember(ann);
  expect(add({ card: 'S1' })).toThrow('cannot see');
});

test('a follow-up fills in a public defer, in public and without a ping', async () => {
  const { discord, channel, ann, bob, ping } = await setUp();
  const { exchange, interaction } = await ping();
  await interaction.deferReply();
  expect(exchange.messages[0].loading).toBe(true);
  await interaction.followUp({ content: `leak <@${bob.id}>`, flags: 64 });
  await interaction.followUp({ content: 'hand', flags: 64 });
  await exchange.until(({ messages }) => messages.length === 2);
  expect(discord.messages(channel, bob)).toMatchObject([{ content: `leak <@${bob.id}>`, pinged: [], flags: 0 }]);
  expect(discord.messages(channel, ann)).toHaveLength(2);
  await interaction.editReply('tidied');
  await interaction.deleteReply();
  expect(discord.messages(channel)).toEqual([]);
  expect(discord.everPublic.map(({ content }) => content)).toEqual(['', `leak <@${bob.id}>`, 'tidied']);
});

test('an interaction is acknowledged once, within 3 s, and its token lasts 15 minutes', async () => {
  const { discord, clock, ping } = await setUp();
  const late = await ping();
  clock.ahead += 3001;
  expect(await outcome(late.interaction.reply('late'))).toBe(10062);
  expect(await late.exchange.acknowledged).toBe(false);

  const { interaction } = await ping();
  const race = await Promise.all([outcome(interaction.reply('a')), outcome(interaction.deferReply())]);
  expect(race.sort()).toEqual([40060, 'accepted']);
  clock.ahead += 14 * 60_000;
  await interaction.editReply('in time');
  clock.ahead += 61_000;
  expect(await outcome(interaction.editReply('too late'))).toBe(50027);
  expect(discord.violations).toEqual([expect.stringContaining('40060'), expect.stringContaining('50027')]);
});

test('losing to a redelivery, or retrying a lost answer, is no violation', async () => {
  const { discord, ping, receive } = await setUp();
  const { exchange, interaction } = await ping();
  await interaction.reply('first');
  const again = await receive(discord.redeliver(exchange));
  expect(await outcome(again.interaction.reply('second'))).toBe(40060);
  discord.fail({ path: /callback/, status: 500, times: 1, afterApplying: true });
  expect(await outcome((await ping()).interaction.reply('third'))).toBe(40060);
  expect(discord.violations).toEqual([]);
});

test('components update their message, and a stale snapshot can still be used', async () => {
  const { discord, ann, bob, ping, receive } = await setUp();
  const first = await ping();
  const components = [row(button('go'), button('off', { disabled: true })), row(menu('pick', ['a', 'b']))];
  await first.interaction.reply({ components, files: [file('a.png')], flags: 64 });
  const [message] = first.exchange.messages;
  const stale = { ...message };
  expect(() => discord.click(bob, message, 'go')).toThrow('cannot see');
  expect(() => discord.click(ann, message, 'off')).toThrow('disabled');
  expect(() => discord.select(ann, message, 'pick', 'c')).toThrow('does not offer');

  await (await receive(discord.click(ann, message, 'go'))).interaction.update({ content: 'done', components: [] });
  expect(message).toMatchObject({ content: 'done', edits: 1, attachments: [{ filename: 'a.png' }] });
  expect(() => discord.click(ann, message, 'go')).toThrow('no button');

  const { interaction } = await receive(discord.select(ann, stale, 'pick', 'b'));
  expect(interaction.values).toEqual(['b']);
  await interaction.deferUpdate();
  await interaction.editReply({ files: [file('b.png')] });
  expect(message).toMatchObject({ visibleTo: ann.id, flags: 64, attachments: [{ filename: 'b.png' }] });
  await interaction.editReply({ attachments: [] });
  expect(message.attachments).toEqual([]);
  expect(discord.everPublic).toEqual([]);
});

test('autocomplete takes up to 25 short choices of the right type', async () => {
  const { discord, channel, ann, receive } = await setUp();
  const focus = { name: 'card', value: 's' };
  const { exchange, interaction } = await receive(discord.autocomplete(ann, channel, 'game add', { column: 3 }, focus));
  expect(interaction.options.getFocused(true)).toMatchObject(focus);
  const choice = { name: 'S1', value: 'S1' };
  for (const bad of [Array(26).fill(choice), [{ name: 'a', value: 'x'.repeat(101) }], [{ name: 'a', value: 1 }]])
    expect(await outcome(interaction.respond(bad))).toBe(50035);
  await interaction.respond([choice]);
  expect(exchange.choices).toEqual([choice]);
});
