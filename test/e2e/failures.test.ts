import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/manager/time.js';
import {
  emptyServer,
  expectRefusal,
  otherConnection,
  privateOf,
  publicOf,
  server,
  spawnCli,
} from '../support/server.js';
import { position } from './blox-moves.js';

test('a Notepad .env starts the bot, which prints its invite link and stops cleanly', async () => {
  const s = await emptyServer();
  const text = `\ufeffDISCORD_TOKEN="Bot ${s.discord.token}"\r\nDISCORD_API_URL=${s.discord.apiUrl}\r\n`;
  writeFileSync(join(s.folder, '.env'), text, 'utf16le');
  const run = spawnCli(s.folder, {});
  await run.says('permissions=309237681152');
  await s.begin();
  expect(await run.kill('SIGTERM')).toBe(0);
  expect(s.lastPublic().attachments).toHaveLength(1);
});

test.each([
  [{ DISCORD_TOKEN: 'not.the.token' }, /^Discord rejected DISCORD_TOKEN[^\n]*\n$/],
  [{ STORE_URL: 'sqlite:///dev/null/games.sqlite' }, /^The store .* cannot be opened[^\n]*\n$/],
])('%o gives one sentence and a non-zero exit', async (settings, sentence) => {
  const s = await emptyServer();
  const run = spawnCli(s.folder, { ...s.env, ...settings });
  expect(await run.exited).toBe(1);
  expect(run.output).toMatch(sentence);
});

test('a slow store gets a private defer, then the hand, then a board that pings', async () => {
  const s = await server();
  await s.begin();
  const database = otherConnection(s);
  await database.query('BEGIN IMMEDIATE');
  const turn = s.discord.command(s.ann, s.channel, 'blox exchange');
  await turn.acknowledged;
  await database.query('COMMIT');
  await s.settled(turn);
  expect(turn.messages.map(({ visibleTo, pinged }) => [visibleTo, pinged])).toEqual([
    [s.ann.id, []],
    [undefined, [s.bob.id]],
  ]);
});

test('when the store fails, the player is told that the move was not made', async () => {
  const s = await server();
  await s.begin();
  const database = otherConnection(s);
  await database.query("CREATE TRIGGER broken BEFORE UPDATE ON keyv BEGIN SELECT RAISE(ABORT, 'disk full'); END");
  await expectRefusal(s, () => s.command(s.ann, 'blox exchange'), /move was not made/);
  await database.query('DROP TRIGGER broken');
  expect(publicOf(await s.command(s.ann, 'blox exchange')).pinged).toEqual([s.bob.id]);
});

test.each([
  ['{"format":1,"data":{"seed":"0123', /damaged/],
  ['{"format":99,"wakeAt":1,"data":{}}', /newer version/],
])('the record %s is kept, and harms its own channel only', async (text, reason) => {
  const s = await server();
  const key = `channel/${s.guild.id}/${s.channel.id}`;
  await s.backend.commit([{ key, next: text }]);
  expect(privateOf(await s.command(s.ann, 'blox challenge')).content).toMatch(reason);
  expect(await s.suggest(s.ann, 'blox add', {}, 'card')).toEqual([]);
  expect(await s.backend.get(key)).toBe(text);
  const elsewhere = s.discord.addChannel(s.guild);
  await s.begin('blox', {}, elsewhere);
  expect((await s.table(elsewhere)).match).toBeDefined();
  expect(s.logs.join()).not.toContain('0123');
});

test('a game state that the rules choke on is answered, and the bot goes on', async () => {
  const s = await server();
  await s.begin();
  const key = `match/${s.guild.id}/${(await s.table()).matchId}`;
  const expected = await s.backend.get(key);
  const record = JSON.parse(expected);
  record.data.state = {};
  await s.backend.commit([{ key, expected, next: JSON.stringify(record) }]);
  await expectRefusal(s, () => s.command(s.ann, 'hand'), /went wrong/);
  expect(privateOf(await s.command(s.ann, 'help')).attachments).toHaveLength(1);
});

test('secret options stay secret when the private answer fails', async () => {
  const s = await server();
  s.discord.fail({ path: /callback/, status: 500, times: 4 });
  await s.command(s.ann, 'blox challenge', { position: position() });
  expect(s.discord.everPublic.map(({ interaction, attachments }) => [interaction, attachments.length])).toEqual([
    [undefined, 1],
  ]);
});

test('a reply whose answer is lost gives one board, and the hand', async () => {
  const s = await server();
  await s.begin();
  const before = s.discord.messages(s.channel).length;
  s.discord.fail({ path: /callback/, status: 500, times: 1, afterApplying: true });
  const turn = await s.command(s.ann, 'blox exchange');
  expect([s.discord.messages(s.channel).length - before, privateOf(turn).visibleTo]).toEqual([1, s.ann.id]);
});

test('news reaches the channel in the order that it happened', async () => {
  const s = await server();
  await s.begin();
  const hand = privateOf(await s.command(s.ann, 'hand'));
  const question = privateOf(await s.command(s.bob, 'game resign'));
  const moved = Promise.resolve(expect.poll(async () => (await s.table()).match.moves.length).toBe(1));
  const resigned = moved.then(() => expect.poll(async () => (await s.table()).match).toBeUndefined());
  s.discord.fail({ path: /callback/, until: resigned, times: 1 });
  const move = s.click(s.ann, hand, 'Exchange cards');
  await moved;
  await Promise.all([move, s.click(s.bob, question, 'Resign')]);
  expect(s.lastPublic().content).toMatch(/wins/);
  await expectRefusal(s, () => s.command(s.ann, 'hand'), /is over/);
});

test('a pause that is announced after the resume is only a line for the record', async () => {
  const s = await server();
  await s.begin('blox', { pace: 'none' });
  const lift = s.discord.fail({ path: /callback|messages$/, status: 500 });
  s.discord.command(s.ann, s.channel, 'blox pause');
  await expect.poll(async () => (await s.table()).match.pausedAt).toBeDefined();
  await s.bot.idle();
  lift();
  await s.command(s.bob, 'game resume');
  expect(await s.pass(MINUTE)).toMatchObject([
    { content: expect.stringMatching(/^.{0,6}Earlier.*paused/), components: [] },
  ]);
});
