import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { connect, newClient, setUp } from './harness.js';

test('a wrong token is refused by REST and by the gateway', async () => {
  const { discord } = await setUp();
  await expect(newClient(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 1, d: null }));
  expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({ op: 11 });
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 1 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

test('a foreign Host header is refused', async () => {
  const { discord } = await setUp();
  const [response] = await once(
    get(`${discord.apiUrl}/v10/applications/@me`, { headers: { host: 'other.test' } }),
    'response',
  );
  expect(response.resume().statusCode).toBe(403);
});

test('a resumed session gets what it missed; a lost one identifies again', async () => {
  const { discord, ping } = await setUp();
  discord.dropGateway();
  expect(discord.connected).toBe(0);
  const { exchange, interaction } = await ping();
  expect([interaction.id, discord.identifies]).toEqual([exchange.id, 1]);
  await discord.until(() => discord.connected === 1);
  discord.dropGateway({ resumable: false });
  await discord.until(() => discord.connected === 1);
  expect(discord.identifies).toBe(2);
});

test('events go to every session that holds their shard, and to no other', async () => {
  const { discord, guild, client, ping } = await setUp();
  const even = await connect(discord, { shards: [0], shardCount: 2 });
  const odd = await connect(discord, { shards: [1], shardCount: 2 });
  const second = discord.addGuild();
  await discord.until(() => odd.guilds.cache.size && client.guilds.cache.size === 2);
  expect([[...even.guilds.cache.keys()], [...odd.guilds.cache.keys()]]).toEqual([[guild.id], [second.id]]);
  const [[copy], { interaction }] = await Promise.all([once(even, 'interactionCreate'), ping()]);
  expect(copy.id).toBe(interaction.id);
  discord.removeGuild(second);
  expect((await once(odd, 'guildDelete'))[0].id).toBe(second.id);
});

test('a flood meets the global limit, which spares interactions', async () => {
  const { discord, ping } = await setUp();
  const headers = { authorization: `Bot ${discord.token}` };
  const flood = () =>
    Promise.all(Array.from({ length: 60 }, () => fetch(`${discord.apiUrl}/v10/applications/@me`, { headers })));
  let refused: Response | undefined;
  while (!refused) refused = (await flood()).find(({ status }) => status === 429);
  expect(refused.headers.get('x-ratelimit-global')).toBe('true');
  expect((await refused.json()).retry_after).toBeGreaterThan(0);
  expect(discord.violations[0]).toContain('global rate limit');
  await (await ping()).interaction.reply('pong');
  expect(discord.requests.filter(({ path }) => path.endsWith('/callback'))).toMatchObject([{ status: 204 }]);
});
