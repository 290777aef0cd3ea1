import { expect, test } from 'vitest';
import { setUp } from './harness.js';

function send(discord, path, body = { content: 'x' }) {
  const headers = { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' };
  return fetch(`${discord.apiUrl}/v10${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
}

test('each channel and route has its own bucket, until the limit is lifted', async () => {
  const { discord, guild, channel } = await setUp();
  const lift = discord.limit({ path: /^\/channels/, perWindow: 1, windowMs: 60_000 });
  const path = `/channels/${channel.id}/messages`;
  const [first, second] = [await send(discord, path), await send(discord, path)];
  expect([first.status, second.status]).toEqual([200, 429]);
  expect(Object.fromEntries(first.headers)).toMatchObject({ 'x-ratelimit-limit': '1', 'x-ratelimit-remaining': '0' });
  expect(second.headers.get('x-ratelimit-bucket')).toBe(first.headers.get('x-ratelimit-bucket'));
  expect((await second.json()).retry_after).toBe(Number(second.headers.get('x-ratelimit-reset-after')));
  expect((await send(discord, `/channels/${discord.addChannel(guild).id}/messages`)).status).toBe(200);
  expect((await send(discord, `/channels/${channel.id}/threads`, { name: 'a', type: 11 })).status).toBe(200);
  lift();
  expect((await send(discord, path)).status).toBe(200);
  expect(discord.messages(channel)).toHaveLength(2);
});

test('discord.js reads the headers, and waits without meeting a 429', async () => {
  const { discord, channel, text } = await setUp();
  discord.limit({ path: /messages$/, perWindow: 2, windowMs: 200 });
  for (const content of 'abcde') await text.send(content);
  expect(discord.messages(channel)).toHaveLength(5);
  expect(discord.requests.filter(({ status }) => status === 429)).toEqual([]);
});

test("a channel's follow-ups share a limit that no header shows", async () => {
  const { discord, guild, channel, ann, receive } = await setUp({ realLimits: true });
  const paths = [];
  for (const place of [channel, channel, discord.addChannel(guild)]) {
    const { interaction } = await receive(discord.command(ann, place, 'ping'));
    await interaction.reply('pong');
    paths.push(`/webhooks/${discord.bot.id}/${interaction.token}`);
  }
  for (let sent = 0; sent < 30; sent++) {
    const { status, headers } = await send(discord, paths[0]);
    expect([status, headers.has('x-ratelimit-remaining')]).toEqual([200, false]);
  }
  const { status, headers } = await send(discord, paths[1]);
  expect([status, headers.has('retry-after'), headers.has('x-ratelimit-remaining')]).toEqual([429, true, false]);
  expect((await send(discord, paths[2])).status).toBe(200);
});

test("a Cloudflare block has Discord's wording", async () => {
  const { discord, text } = await setUp();
  discord.fail({ path: /messages$/, status: 403, code: 40333 });
  await expect(text.send('x')).rejects.toMatchObject({ status: 403, code: 40333, message: 'internal network error' });
});
