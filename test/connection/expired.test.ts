import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/bot.js';
import { createLog } from '../../src/log.js';
import { HOUR } from '../../src/manager/time.js';
import { buttonOf, privateOf, server } from '../support/server.js';

test.each([0, HOUR, -HOUR])(
  'what expired while the shards started plays nothing, on a host whose clock is %i ms off',
  async (skew) => {
    const s = await server();
    await s.begin();
    const hand = privateOf(await s.command(s.ann, 'hand'));
    await s.stop();
    const before = await s.table();
    const release = s.discord.holdReady();
    const starting = startBot(s.config, { log: createLog('silent'), now: () => s.clock.now() + skew });
    await s.discord.until(() => s.discord.identifies === 2);
    const { custom_id } = buttonOf(hand, 'Exchange cards');
    const expired = [s.discord.command(s.ann, s.channel, 'blox exchange'), s.discord.click(s.ann, hand, custom_id)];
    s.clock.ahead += 4500;
    const inTime = s.discord.command(s.eve, s.channel, 'help');
    release();
    const bot = await starting;
    onTestFinished(() => bot.stop());
    expect(await Promise.all([...expired, inTime].map(({ acknowledged }) => acknowledged))).toEqual([
      false,
      false,
      true,
    ]);
    await bot.idle();
    expect(await s.table()).toEqual(before);

    // A fresh one is not taken for late: its first answer is the board, and no placeholder.
    const fresh = s.discord.command(s.ann, s.channel, 'blox exchange');
    await fresh.acknowledged;
    await bot.idle();
    expect(fresh.messages[0].visibleTo).toBeUndefined();
    expect((await s.table()).match.moves).toHaveLength(1);
  },
);

test('a command that seems late, and that Discord still takes, is played', async () => {
  const s = await server();
  await s.begin();
  const slow = s.discord.command(s.ann, s.channel, 'blox exchange');
  s.clock.ahead += 2000;
  await s.settled(slow);
  expect((await s.table()).match.moves).toHaveLength(1);
});
