import { expect, test } from 'vitest';
import { COLLECTIONS } from '../../src/collections.js';
import { readProfile } from '../../src/manager/results/profile.js';
import { countEarlierMatches } from '../../src/manager/results/profile-counts.js';
import { countOf } from '../../src/manager/results/profile-records.js';
import { pointsOf } from '../../src/manager/results/ratings.js';
import { Store } from '../../src/store/store.js';
import { connect, entriesOf, fromBackup, migrated, released } from '../upgrade/release.js';

async function upgraded() {
  const backend = await connect(await fromBackup('sqlite'));
  await migrated(backend);
  return backend;
}

test('the release’s ratings and finished matches are in the profiles', async () => {
  const store = new Store(await upgraded(), COLLECTIONS);
  await countEarlierMatches(store);
  const gameOf = async (guildId, userId, game, askerId = userId) =>
    (await readProfile(store, guildId, userId, askerId)).games.find((each) => each.game === game);
  for (const { id, data } of released('rating'))
    expect((await gameOf(id[0], id[2], id[1])).rating.curve.at(-1)).toEqual([countOf(data), pointsOf(data)]);

  const decided = released('archive').filter(({ data }) => !['closed', 'abandoned'].includes(data.ending.reason));
  const playedBy = (game, ...ids) =>
    decided.filter(({ data }) => data.game === game && ids.every((id) => data.players.some((each) => each.id === id)));
  expect(decided.length).toBeGreaterThan(10);
  for (const { id, data } of decided) {
    const [own, other] = data.players.map((player) => player.id).filter(Boolean);
    const { all, againstAsker } = await gameOf(id[0], own, data.game, other);
    expect(countOf(all)).toBe(playedBy(data.game, own).length);
    const met = playedBy(data.game, own, other).map((each) => each.data);
    expect(countOf(againstAsker)).toBe(met.length);
    expect(againstAsker.wins).toBe(met.filter(({ players, ending }) => players[ending.winner]?.id === own).length);
  }
});

test('counted by two processes at once, and then again, they count once', async () => {
  const [alone, shared] = [await upgraded(), await upgraded()];
  const count = (backend) => countEarlierMatches(new Store(backend, COLLECTIONS));
  await Promise.all([alone, shared, shared].map(count));
  await migrated(shared);
  await count(shared);
  expect(await entriesOf(shared, 'uncounted/')).toEqual([]);
  expect(await entriesOf(shared)).toEqual(await entriesOf(alone));
});
