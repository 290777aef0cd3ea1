import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/manager/time.js';
import { server } from '../support/server.js';

const POSTS = { method: 'POST', path: /^\/channels\/\d+\/messages$/ };

test.each([
  { status: 403, code: 40333 },
  { status: 403, page: true },
  { status: 404, page: true },
  { status: 400, code: 40004 },
  { status: 429, retryAfter: 2 },
])('a move whose announcement meets %o is announced later, in full', async (fault) => {
  const s = await server();
  await s.begin();
  const lifts = [
    s.discord.fail({ path: /callback/, status: 403, code: 40333 }),
    s.discord.fail({ ...POSTS, ...fault }),
  ];
  s.discord.command(s.ann, s.channel, 'blox exchange');
  await expect.poll(() => s.logs.join(''), { timeout: 10_000 }).toContain('failed (post)');
  await s.bot.idle();
  expect(await s.table()).toMatchObject({ access: 'full', outbox: { length: 1 } });
  expect(s.logs.join('').includes('holds up posting in a channel')).toBe(fault.status === 429);
  for (const lift of lifts) lift();
  const shown = s.discord.everPublic.length;
  await expect
    .poll(() => s.pass(HOUR).then(() => s.table()), { timeout: 10_000, interval: 500 })
    .toMatchObject({ outbox: [] });
  expect(s.discord.everPublic.slice(shown)).toMatchObject([{ attachments: { length: 1 } }]);
});

test('a post that AutoMod blocks goes out without its words, and is not tried a third time', async () => {
  const s = await server();
  await s.begin();
  s.discord.fail({ ...POSTS, status: 400, code: 200000, times: 1 });
  expect(await s.pass(2 * DAY)).toMatchObject([{ content: expect.stringMatching(`^<@${s.ann.id}>\nAutoMod`) }]);
  await s.command(s.ann, 'blox exchange');
  s.discord.fail({ ...POSTS, status: 400, code: 200000 });
  await s.pass(2 * DAY);
  expect(s.discord.requests.filter(({ status }) => status === 400)).toHaveLength(3);
  expect(await s.table()).toMatchObject({ access: 'full', outbox: [] });
});

test('a thread whose name AutoMod blocks is named after its game alone', async () => {
  const s = await server();
  await s.begin();
  s.discord.fail({ path: /threads$/, status: 400, code: 200001, times: 1 });
  await s.command(s.eve, 'blox challenge', { level: 'easy' });
  expect(s.discord.threads(s.channel)).toMatchObject([{ name: 'Blox' }]);
});
