import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { copyPast } from '../../bench/load/past-matches.js';
import { startBot } from '../../src/bot.js';
import { COLLECTIONS } from '../../src/collections.js';
import { loadConfig } from '../../src/config.js';
import { GAMES } from '../../src/games/index.js';
import { createLog } from '../../src/log.js';
import { SERVERS } from '../../src/manager/channel/settings.js';
import { Manager } from '../../src/manager/manager.js';
import { resign } from '../../src/manager/match/endings.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { removeOldMatches } from '../../src/manager/results/retention.js';
import { DAY, HOUR } from '../../src/manager/time.js';
import { openBackend } from '../../src/store/backends/open.js';
import { backUp } from '../../src/store/backup.js';
import { Store } from '../../src/store/store.js';
import { club, confirm, noneLeft, ratedMatch, tracesIn } from '../erasure/kit.js';
import { finished, history, listed, start } from '../history/kit.js';
import { profileText } from '../profile/kit.js';
import { postgresDatabases, postgresTest } from '../support/postgres.js';
import { redisTest, startRedis } from '../support/redis.js';
import { emptyServer, placeOf, server } from '../support/server.js';
import { playOut, started } from '../tournament/kit.js';
import { connect, entriesOf, fromBackup, MANIFEST } from '../upgrade/release.js';
import { isKept, later, passIsOver, tracesOf } from './kit.js';

const newDatabase = postgresDatabases();
const keeping = (days, STORE_URL) => server({ settings: { KEEP_DAYS: String(days), STORE_URL } });
const matchesIn = async (backend) => (await entriesOf(backend, 'match/')).map(([, text]) => JSON.parse(text).data);

const STORES = [
  ['SQLite', test, async () => undefined],
  ['Redis', redisTest, async () => (await startRedis()).url],
  ['PostgreSQL', postgresTest, async () => (await newDatabase()).url],
] as const;

for (const [name, run, url] of STORES) {
  run(`on ${name}, two passes at once remove each old match once, and a later one reads no match`, async () => {
    const s = await server({ settings: { STORE_URL: await url() } });
    const model = await finished(s);
    const ids = await copyPast(s.store, model, 84);
    const running = { place: model.place, id: await start(s, 'blox') };
    await s.stop();
    const now = () => model.ending.at + 1;
    const backend = await connect({ open: () => openBackend(s.config.store) });
    const [one, other] = [s.store, new Store(backend, COLLECTIONS)].map((store) => new Manager(store, GAMES, now));

    const counts = await Promise.all([removeOldMatches(one, 1), removeOldMatches(other, 1)]);
    expect(counts[0] + counts[1]).toBe(61);
    const left = (await matchesIn(backend)).map(({ id }) => id);
    expect(left.sort()).toEqual([running.id, model.id, ...ids.slice(0, 23)].sort());
    const keys = (await entriesOf(backend)).map(([key]) => key).join();
    expect(ids.slice(23).filter((id) => keys.includes(id))).toEqual([]);

    const reads = ['get', 'range', 'keys'].filter((way) => way in backend).map((way) => vi.spyOn(backend, way));
    expect(await removeOldMatches(other, 1)).toBe(0);
    const [gets, ...listings] = reads.map(({ mock }) => mock.calls);
    expect([gets.length, listings.flat().length]).toEqual([0, 1]);
  });

  run(
    `on ${name}, a running tournament keeps its matches; afterwards they go with their threads, and the trophies stay`,
    async () => {
      const s = await started(4, { format: 'knockout', pace: '3d' }, async () => keeping(1, await url()));
      const [first] = await s.matches();
      await s.resign(first.members[0], first.channel);
      await s.settle();
      await later(s, DAY + HOUR);
      expect(await isKept(s, first.match)).toBe(true);

      await playOut(s);
      const lasting = async () => [await s.tournament(), await entriesOf(s.backend, 'troph')];
      const before = await lasting();
      expect([before[0].stage, before[1].length > 0]).toEqual(['over', true]);
      await later(s, DAY + HOUR);
      expect(await matchesIn(s.backend)).toEqual([]);
      expect(await entriesOf(s.backend, 'channel/')).toHaveLength(1);
      expect(await lasting()).toEqual(before);
      expect((await s.command(s.ann, 'tournament standings')).messages.at(-1).attachments).not.toEqual([]);
    },
  );

  run(`on ${name}, a daily attempt stays all its day, and then goes with its place`, async () => {
    const s = await keeping(1, await url());
    await passIsOver(s);
    await later(s, 2 * DAY - (s.clock.now() % DAY) + HOUR);
    await s.command(s.ann, 'maze daily');
    const [match] = await matchesIn(s.backend);
    await s.manager.act(match.place, resign(s.ann.id));
    await later(s, 22 * HOUR);
    expect(await isKept(s, match)).toBe(true);
    await later(s, 3 * HOUR);
    expect([await tracesOf(s, match), await entriesOf(s.backend, 'channel/')]).toEqual([[], []]);
    await s.command(s.ann, 'maze daily');
    expect(await matchesIn(s.backend)).toHaveLength(1);
  });

  run(`on ${name}, an erasure and a backup during a pass bring back no match and leave no loose key`, async () => {
    const s = await club({ settings: { STORE_URL: await url() } });
    const ids = await copyPast(s.store, await finished(s), 150);
    // A match stays until all about it is posted.
    await s.pass(HOUR);
    const backend = await connect({ open: () => openBackend(s.config.store) });
    const ahead = new Manager(new Store(backend, COLLECTIONS), GAMES, () => s.clock.now() + 2 * DAY);
    const file = join(s.folder, 'backup');
    const pass = removeOldMatches(ahead, 1);
    await expect.poll(() => isKept(s, { place: placeOf(s.channel), id: ids.at(-1) })).toBe(false);
    const reader = await connect({ open: () => openBackend(s.config.store) });
    await Promise.all([pass, confirm(s), backUp(reader, file)]);
    await noneLeft(s, 'erasure', 'match');
    const left = (await entriesOf(backend)).join();
    expect([tracesIn(s, left), ids.filter((id) => left.includes(id))]).toEqual([[], []]);
    expect(s.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);

    // The backup has each match with its entry for removal, or neither, so a pass on it finishes the work.
    const restored = await connect(await fromBackup('sqlite', file));
    const { length } = await matchesIn(restored);
    expect(await entriesOf(restored, 'index/ended/')).toHaveLength(length);
    expect(await removeOldMatches(new Manager(new Store(restored, COLLECTIONS), GAMES, () => ahead.now()), 1)).toBe(
      length,
    );
    const keys = (await entriesOf(restored)).map(([key]) => key).join();
    expect(ids.filter((id) => keys.includes(id))).toEqual([]);
  });

  run(
    `on ${name}, a rematch that was offered starts after its match is removed, and the profile counts both`,
    async () => {
      const s = await server({ settings: { STORE_URL: await url() } });
      await ratedMatch(s);
      const { match } = await s.table();
      await s.resign(s.bob);
      const [board, profile] = [s.lastPublic(), await profileText(s, s.ann)];
      await s.click(s.ann, board, 'Rematch');
      const offer = s.lastPublic();
      expect(await removeOldMatches(new Manager(s.store, GAMES, () => s.clock.now() + 2 * DAY), 1)).toBe(1);
      expect([await isKept(s, match), await profileText(s, s.ann)]).toEqual([false, profile]);
      await s.click(s.bob, offer, 'Accept');
      expect((await s.table()).match.players.map(({ id }) => id).sort()).toEqual([s.ann.id, s.bob.id].sort());
      await s.resign(s.bob);
      expect(await profileText(s, s.ann)).toContain('2 matches');
      expect(listed(await history(s, s.ann))).toHaveLength(1);
    },
  );
}

test('it can be turned on later, and off again', async () => {
  const s = await server();
  const old = await finished(s);
  await s.pass(10 * DAY);
  const recent = await finished(s);
  s.config.keepDays = 7;
  await s.restart();
  await passIsOver(s);
  expect([await isKept(s, old), await isKept(s, recent)]).toEqual([false, true]);
  expect((await s.table()).lastMatchId).toBe(recent.id);
  s.config.keepDays = undefined;
  await s.restart();
  await s.pass(10 * DAY);
  expect([await isKept(s, recent), await entriesOf(s.backend, 'retention')]).toEqual([true, []]);
});

test('the matches of the first release are counted in profiles before they go', async () => {
  const { env } = await emptyServer();
  const upgrade = async (KEEP_DAYS) => {
    const clock = { ahead: 2 * DAY, now: () => MANIFEST.now + clock.ahead };
    const made = await fromBackup('sqlite');
    const backend = await connect(made);
    const beans = (await entriesOf(backend, 'booking/')).map(([key, expected]) => ({ key, expected }));
    if (beans.length > 0) await backend.commit(beans);
    const config = loadConfig({ ...env, KEEP_DAYS }, made.folder);
    const bot = await startBot(config, { log: createLog('silent'), now: clock.now });
    const store = new Store(backend, COLLECTIONS);
    // The end of one match is unposted at the first pass.
    for (const wait of [0, 2 * HOUR]) {
      clock.ahead += wait;
      await bot.catchUp();
      if (KEEP_DAYS) await passIsOver({ store, clock });
    }
    await bot.stop();
    const old = (await matchesIn(backend)).filter(({ ending }) => ending?.at <= MANIFEST.now);
    return { old, totals: await entriesOf(backend, 'totals/') };
  };
  const [kept, removed] = [await upgrade(''), await upgrade('1')];
  expect(Math.min(kept.old.length, kept.totals.length)).toBeGreaterThan(3);
  expect(removed).toEqual({ old: [], totals: kept.totals });
}, 60_000);

test('a match stays until its result is posted', async () => {
  const s = await emptyServer();
  const match = { place: placeOf(s.channel), id: await start(s, 'blox') };
  await s.manager.act(match.place, resign(s.bob.id));
  s.clock.ahead += 2 * DAY;
  expect(await removeOldMatches(s.manager, 1)).toBe(0);
  await s.start();
  await s.pass(0);
  expect(await removeOldMatches(s.manager, 1)).toBe(1);
  expect(await tracesOf(s, match)).toEqual([]);
});

test('damaged matches are passed over, an entry with no match goes, and a match that shows a server in use stays', async () => {
  const s = await server();
  const model = await finished(s);
  await s.pass(HOUR);
  await s.stop();
  const [lost, ...damaged] = await copyPast(s.store, model, 31);
  for (const id of [lost, ...damaged]) {
    const key = [MATCHES.name, s.guild.id, id].join('/');
    await s.backend.commit([{ key, expected: await s.backend.get(key), next: id === lost ? undefined : '{' }]);
  }
  s.clock.ahead += 2 * DAY;
  const mark = (removedAt) => s.store.update(SERVERS, [s.guild.id], (old) => ({ ...old, removedAt }));
  await mark(model.movedAt - 40 * DAY);
  expect(await removeOldMatches(s.manager, 1)).toBe(0);
  await mark(model.movedAt);
  expect(await removeOldMatches(s.manager, 1)).toBe(1);
  expect(await entriesOf(s.backend, 'index/ended/')).toHaveLength(damaged.length);
  expect(await entriesOf(s.backend, 'match/')).toHaveLength(damaged.length);
});
