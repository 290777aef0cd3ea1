import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { checkDiscord } from '../../src/cli/discord-checks.js';
import { impatientRest } from '../../src/discord/connection/client.js';
import { connectionError } from '../../src/discord/connection/failures.js';
import { register } from '../../src/discord/connection/registration.js';
import { waitLogger } from '../../src/discord/connection/waits.js';
import { createLog } from '../../src/log.js';
import { emptyServer, server } from '../support/server.js';

const REGISTERING = { method: 'PUT', path: /commands$/ };
const puts = (s) => s.discord.requests.filter(({ method }) => method === 'PUT');
const logged = (s) => s.logs.join('');
const registerNow = (s, commands) =>
  register(impatientRest(s.discord.token, s.discord.apiUrl), s.discord.bot.id, commands, createLog('silent'));

async function withOldCommands() {
  const s = await emptyServer();
  await registerNow(
    s,
    COMMANDS.filter(({ name }) => name !== 'help'),
  );
  return s;
}

async function doctor(s) {
  const lines = {};
  await checkDiscord(s.config, async (subject, check) => {
    const { state, text } = await check().catch(({ message }) => ({ state: 'fail', text: message }));
    lines[subject] = `${state} ${text}`;
    return { state, text };
  });
  return lines;
}

test('the command that Discord made for an Activity is kept, and causes no registration', async () => {
  const s = await emptyServer();
  s.discord.enableActivities();
  const [{ id }] = s.discord.commands;
  await s.start();
  await s.stop();
  await s.start();
  expect(s.discord.commands).toHaveLength(COMMANDS.length + 1);
  expect(s.discord.commands.at(-1)).toMatchObject({ id, type: 4, handler: 2 });
  expect(puts(s)).toHaveLength(1);
  expect((await doctor(s)).Commands).toMatch(/^ok/);
});

test('a translation equal to the default causes no registration, and a changed one does', async () => {
  const s = await emptyServer();
  const same = { en: 'Points', fr: 'Points' };
  const options = [{ name: 'kind', type: 'string', description: same, choices: [{ value: 'a', name: same }] }];
  for (const description of [same, same]) await registerNow(s, [{ name: 'points', description, options }]);
  expect(puts(s)).toHaveLength(1);
  for (const description of [{ ...same, fr: 'Bornes' }, same])
    await registerNow(s, [{ name: 'points', description, options }]);
  expect(puts(s)).toHaveLength(3);
});

test.each([
  [50240, /refused the commands \(50240.*Activities/],
  [50035, /refused the commands \(50035.*Guild Install/],
])(
  'refusal %i stops a first start before it connects, and a later one runs on the old commands',
  async (code, cause) => {
    const fresh = await emptyServer();
    fresh.discord.fail({ ...REGISTERING, status: 400, code });
    await expect(fresh.start()).rejects.toThrow(cause);
    expect(fresh.discord.identifies).toBe(0);

    const s = await withOldCommands();
    s.discord.fail({ ...REGISTERING, status: 400, code });
    await s.start();
    expect(logged(s)).toMatch(cause);
    await s.begin();
    expect((await s.table()).match).toBeDefined();
  },
);

test.each([
  [{ status: 429, retryAfter: 2 }, /holds up registering the commands for 2 seconds/],
  [{ status: 403, code: 40333 }, /Cloudflare/],
  [{ status: 400, code: 30034 }, /daily limit/],
])('a registration that meets %o is tried again while the bot runs', async (fault, cause) => {
  const s = await withOldCommands();
  const lift = s.discord.fail({ ...REGISTERING, ...fault });
  await s.start();
  expect(logged(s)).toMatch(cause);
  lift();
  await s.discord.until(() => s.discord.commands.length === COMMANDS.length, 10_000);
  expect(s.discord.identifies).toBe(1);
});

test.each([/applications\/@me/, /commands$/])('a first start outlasts a short block of %s', async (path) => {
  const s = await emptyServer();
  s.discord.fail({ path, method: path.test('commands') ? 'PUT' : 'GET', status: 403, code: 40333, times: 1 });
  await s.start();
  expect(logged(s)).toContain('Cloudflare');
  expect(s.discord.commands).toHaveLength(COMMANDS.length);
});

test('a start that is limited says at once what it waits for, and then goes on', async () => {
  const s = await emptyServer();
  s.discord.fail({ path: /gateway/, status: 429, retryAfter: 2, times: 1 });
  const started = s.start();
  await expect
    .poll(() => logged(s), { timeout: 10_000 })
    .toMatch(/connecting to the gateway for 2 seconds, until .* UTC/);
  expect(s.discord.identifies).toBe(0);
  await started;
  expect(s.discord.identifies).toBe(1);
});

test('long waits are logged once for each kind of request, unless they grow', () => {
  const lines = [];
  const note = waitLogger({ warn: (_, line) => lines.push(line) });
  const limit = (route, seconds) => note({ route, retryAfter: seconds * 1000, timeToReset: 0 });
  limit('/channels/:id/messages', 0.5);
  for (let count = 0; count < 100; count++) limit('/webhooks/:id/:token', 40);
  for (const seconds of [300, 400, 3 * 3600]) limit('/channels/:id/threads', seconds);
  expect(lines).toEqual(
    ['answering members for 40 seconds', 'opening threads for 5 minutes', 'opening threads for 3 hours'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});

test('with the day’s connections used up, the start and doctor say until when', async () => {
  const s = await emptyServer();
  s.discord.useUpIdentifies();
  const cause = /connections are used up for \d+ hours, until .* UTC: start the bot after that/;
  await expect(s.start()).rejects.toThrow(cause);
  expect((await doctor(s)).Gateway).toMatch(cause);
});

test.each([
  ['Sharding is required', /raise SHARD_COUNT/],
  ['ShardingRequired', /raise SHARD_COUNT/],
  ['InvalidShard', /check SHARD_IDS/],
  ['AuthenticationFailed', /reset the token/],
  ['Used disallowed intents', /upgrade Tourelle/],
])('the gateway’s "%s" gets its own remedy', (message, remedy) => {
  expect(connectionError({ message }).message).toMatch(remedy);
});

test.each([
  [{ status: 429, retryAfter: 3 * 3600 }, /^fail .*looking up the application for 3 hours/],
  [{ status: 403, code: 40333 }, /^fail Cloudflare/],
  [{ status: 403, page: true }, /^fail A web page \(HTTP 403\)/],
  [{ status: 200, page: true }, /^fail Something other than Discord/],
  [{ status: 503 }, /^fail Discord is failing/],
])('doctor names %o at once', async (fault, line) => {
  const s = await emptyServer();
  s.discord.fail({ path: /applications/, ...fault });
  expect((await doctor(s)).Token).toMatch(line);
});

test('doctor says when Add App leaves out the bot user, or a permission', async () => {
  const s = await server();
  expect((await doctor(s)).Install).toMatch(/^ok/);
  s.discord.setInstallScopes(['applications.commands', 'bot'], 309237681152n - 32768n);
  expect((await doctor(s)).Install).toMatch(/^note .*add Attach Files under/);
  s.discord.setInstallScopes(['applications.commands']);
  expect((await doctor(s)).Install).toMatch(/^note .*without the bot user.*Installation page.*"bot"/);
});
