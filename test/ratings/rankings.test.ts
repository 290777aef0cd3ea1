import { ordinal } from 'openskill';
import { expect } from 'vitest';
import { COLLECTIONS } from '../../src/collections.js';
import { DAILY_RESULTS, dailyRanking } from '../../src/manager/results/daily.js';
import { countResult, leaderboard, pointsOf, RATINGS } from '../../src/manager/results/ratings.js';
import { DAY } from '../../src/manager/time.js';
import { Random } from '../../src/sdk/random.js';
import { StoreError } from '../../src/store/errors.js';
import { migrate } from '../../src/store/migrations/index.js';
import { Store } from '../../src/store/store.js';
import { connect, ENTRIES, emptyStore, KINDS } from '../upgrade/release.js';

const TODAY = '2030-01-31';
const USERS = Array.from({ length: 30 }, (_, index) => String(7 + 13 * index));
const playerOf = (id) => ({ id, name: `m${id}`, username: `m${id}` });

/** Few values, so that points and tallies tie in every combination, on both sides of zero. */
const someRating = (random, id) => ({
  player: playerOf(id),
  ...{ mu: random.pick([3, 9, 9.001, 9.002, 8.999, 30]), sigma: 3, wins: random.below(2), draws: 0, losses: 1 },
});

const BOARDS = [
  {
    collection: RATINGS,
    within: ['1', 'blox'],
    some: someRating,
    read: (store, asker) => leaderboard(store, '1', 'blox', asker),
    compare: (one, other) => ordinal(other) - ordinal(one),
    figures: (each) => [pointsOf(each), each.wins, each.draws, each.losses].join(),
  },
  {
    collection: DAILY_RESULTS,
    within: ['1', 'maze', TODAY],
    some: (random, id) => ({ player: playerOf(id), score: random.pick([-2, 0, 9, 10, 100]), at: random.below(3) }),
    read: (store, asker) => dailyRanking(store, '1', 'maze', TODAY, asker),
    compare: (one, other) => one.score - other.score || one.at - other.at,
    figures: ({ score }) => score,
  },
];

/** Compares what every member is shown with a plain sort of all the records. */
async function expectSorted(store, { collection, within, read, compare, figures }) {
  const all = [];
  for await (const { data } of store.list(collection, within)) all.push(data);
  all.sort(compare);
  const placed = all.map((each) => ({
    ...each,
    place: all.findIndex((other) => figures(other) === figures(each)) + 1,
  }));
  expect(await Promise.all(USERS.map((asker) => read(store, asker)))).toEqual(
    USERS.map((asker) => placed.filter(({ player }, index) => index < 10 || player.id === asker)),
  );
  expect(await store.firstIndexed([collection.name, ...within], 1000)).toHaveLength(2 * all.length);
}

/** As the first release writes: the record alone. */
async function writeBare(backend, key, data) {
  const next = data && JSON.stringify({ format: 1, data });
  await backend.commit([{ key, expected: await backend.get(key), next }]);
}

async function open(kind) {
  const place = await emptyStore(kind);
  const [backend, second] = [await connect(place), await connect(place)];
  return { backend, store: new Store(backend, COLLECTIONS), other: new Store(second, COLLECTIONS) };
}

for (const { kind, test } of KINDS) {
  test(`${kind}: rankings are those of a plain sort, while two processes write and delete at once`, async () => {
    const { store, other } = await open(kind);
    const random = new Random('rankings');
    for (const board of BOARDS) {
      const { collection, within, some } = board;
      // Neighbours whose keys begin alike.
      for (const near of [within.with(0, '10'), within.with(1, `${within[1]}2`)])
        await store.update(collection, [...near, '7'], () => some(random, '7'));
      for (let round = 0; round < 8; round++) {
        const writes = Array.from({ length: 20 }, () => {
          const [writer, user] = [random.pick([store, other]), random.pick(USERS)];
          const [id, data] = [[...within, user], some(random, user)];
          return random.below(6) === 0 ? writer.delete(collection, id) : writer.update(collection, id, () => data);
        });
        await Promise.all(writes);
        await expectSorted(store, board);
      }
    }
  });

  test(`${kind}: results between different members never clash, and those of one pair stop at the limit`, async () => {
    const { store, other } = await open(kind);
    let attempts = 0;
    const count = (writer, users) =>
      writer.transact((transaction) => {
        attempts++;
        const standings = users.map((id, index) => ({ player: playerOf(id), rank: index + 1 }));
        return countResult(transaction, ['1', 'blox'], standings, DAY);
      });
    const writerOf = (index) => (index % 2 ? store : other);
    await Promise.all(USERS.slice(15).map((user, index) => count(writerOf(index), [user, USERS[index]])));
    expect(attempts).toBe(15);
    const results = await Promise.all([0, 1, 2, 3, 4, 5].map((index) => count(writerOf(index), USERS.slice(0, 2))));
    expect(results.map(({ unrated }) => unrated ?? 'rated').sort()).toEqual([
      ...Array(3).fill('limit'),
      ...Array(3).fill('rated'),
    ]);
    await expectSorted(store, BOARDS[0]);
  });

  test(`${kind}: the release’s records are indexed through kills, and again if it has run since`, async () => {
    const { backend, store } = await open(kind);
    const random = new Random('upgrade');
    const keyOf = ({ collection, within }, user) => [collection.name, ...within, user].join('/');
    for (const board of BOARDS)
      for (const user of USERS) await writeBare(backend, keyOf(board, user), board.some(random, user));
    let calls = 0;
    const migrateWith = (commits) => {
      let left = commits;
      const commit = (changes) => (left-- > 0 ? backend.commit(changes) : Promise.reject(new Error('killed')));
      const counted =
        (call) =>
        (...values) =>
          ++calls && call(...values);
      return migrate(new Store({ commit, get: counted(backend.get), range: counted(backend.range) }, COLLECTIONS));
    };
    for (let kill = 0; kill < 8; kill++) await expect(migrateWith(7)).rejects.toThrow(StoreError);
    await migrateWith(4);
    for (const board of BOARDS) await expectSorted(store, board);
    calls = 0;
    await migrateWith(0);
    expect(calls).toBeLessThan(10);

    await backend.commit([ENTRIES.find(([key]) => key.startsWith('table/'))].map(([key, next]) => ({ key, next })));
    for (const board of BOARDS)
      for (const [index, user] of USERS.slice(10, 20).entries())
        await writeBare(backend, keyOf(board, user), index % 2 ? undefined : board.some(random, user));
    await migrate(store);
    for (const board of BOARDS) await expectSorted(store, board);
  });

  test(`${kind}: a damaged rating is left out of the best ten, and the next takes its place`, async () => {
    const { backend, store } = await open(kind);
    for (const [index, id] of USERS.entries())
      await store.update(RATINGS, ['1', 'blox', id], () => ({ ...someRating(new Random(id), id), mu: 50 - index }));
    await writeBare(backend, `rating/1/blox/${USERS[0]}`, 'damaged');
    const rows = await leaderboard(store, '1', 'blox', USERS[0]);
    expect(rows.map(({ player }) => player.id)).toEqual(USERS.slice(1, 11));
  });
}
