import { expect, test } from 'vitest';
import { emptyServer, otherConnection, privateOf, publicOf, server } from '../support/server.js';

test('SIGTERM lets turns that still wait for the store be saved and shown', async () => {
  const s = await emptyServer();
  const run = await s.spawn();
  const channels = [s.channel, s.discord.addChannel(s.guild), s.discord.addChannel(s.guild)];
  const tables = () => Promise.all(channels.map(s.table));
  for (const channel of channels) await s.begin('blox', {}, channel);
  await expect.poll(async () => (await tables()).flatMap(({ outbox }) => outbox), { timeout: 30_000 }).toEqual([]);
  const database = otherConnection(s);
  await database.query('BEGIN IMMEDIATE');
  const turns = channels.map((channel) => s.discord.command(s.ann, channel, 'blox exchange'));
  await Promise.all(turns.map(({ acknowledged }) => acknowledged));
  const stopped = run.kill('SIGTERM');
  await run.says('Stopping');
  await database.query('COMMIT');
  expect(await stopped).toBe(0);
  expect((await tables()).map(({ match, outbox }) => [match.moves.length, outbox])).toEqual(
    channels.map(() => [1, []]),
  );
  expect(turns.map((turn) => [privateOf(turn).attachments.length, publicOf(turn).pinged])).toEqual(
    channels.map(() => [1, [s.bob.id]]),
  );
});

const MOVES = [
  ['blox', (s) => s.begin(), (s) => s.command(s.ann, 'blox exchange')],
  [
    'maze',
    (s) => s.command(s.ann, 'maze start'),
    (s) => {
      const board = s.lastPublic();
      const { custom_id } = board.components[0].components.find(({ disabled }) => !disabled);
      return s.settled(s.discord.click(s.ann, board, custom_id));
    },
  ],
];

test.each(
  MOVES.flatMap(([name, ...steps]) => [
    [name, 0, ...steps],
    [name, 10, ...steps],
  ]),
)(
  'a %s move that an earlier process answered without playing is shown when delivered again %i s later',
  async (_, seconds, begin, move) => {
    const s = await server();
    await begin(s);
    const database = otherConnection(s);
    await database.query("CREATE TRIGGER broken BEFORE UPDATE ON keyv BEGIN SELECT RAISE(ABORT, 'disk full'); END");
    const turn = await move(s);
    await database.query('DROP TRIGGER broken');
    await s.stop();
    await s.start();
    const shown = s.discord.everPublic.length;
    s.clock.ahead += 1000 * seconds;
    s.discord.redeliver(turn);
    await expect.poll(async () => (await s.table()).match.moves.length, { timeout: 30_000 }).toBe(1);
    await s.bot.idle();
    expect(s.discord.everPublic.slice(shown).map(({ attachments }) => attachments.length)).toEqual([1]);
  },
);
