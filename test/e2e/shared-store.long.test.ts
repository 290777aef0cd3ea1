import { expect } from 'vitest';
import { startBot } from '../../src/bot.js';
import { createLog } from '../../src/log.js';
import { redisTest, startRedis } from '../support/redis.js';
import { server } from '../support/server.js';
import { sharedStores } from '../support/shared-stores.js';

for (const { kind, test, emptyUrl } of sharedStores()) {
  test(`on ${kind}, a bot that starts while another shows a move leaves that move to it`, async () => {
    const s = await server({ settings: { STORE_URL: await emptyUrl() } });
    await s.begin();
    const lift = s.discord.fail({ path: /callback/, delayMs: 2500, afterApplying: true });
    const turn = s.discord.command(s.ann, s.channel, 'blox exchange');
    await expect.poll(async () => (await s.table()).match.moves.length).toBe(1);
    const twin = await startBot(s.config, { log: createLog('silent'), now: s.clock.now });
    await twin.catchUp();
    await twin.stop();
    lift();
    await s.settled(turn);
    expect(s.discord.messages(s.channel).filter(({ content }) => /exchanged/.test(content))).toHaveLength(1);
  });
}

redisTest('while Redis hangs, an interaction is acknowledged, and then one of two bots acts on it', async () => {
  const redis = await startRedis();
  const s = await server({ settings: { STORE_URL: redis.url } });
  await s.begin();
  const twin = await startBot(s.config, { log: createLog('silent'), now: s.clock.now });
  await redis.call('CLIENT', 'PAUSE', '3200');
  const turn = await s.command(s.ann, 'blox exchange');
  await twin.stop();
  expect(turn.messages.map(({ visibleTo, attachments }) => [visibleTo, attachments.length])).toEqual([
    [s.ann.id, 1],
    [undefined, 1],
  ]);
});
