import { expect, test } from 'vitest';
import { copyPast } from '../../bench/load/past-matches.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { historyPage } from '../../src/manager/results/history.js';
import { buttonOf, privateOf, server } from '../support/server.js';
import { finished, history, listed, open, press } from './kit.js';

test('pages go down and up again, whatever is added or deleted meanwhile', async () => {
  const s = await server();
  expect((await history(s, s.ann)).content).toMatch(/history on this server is empty/);
  const match = await finished(s);
  const ids = [match.id, ...(await copyPast(s.store, match, 24))];
  let page = await history(s, s.ann);
  expect(page.content).toMatch(/`1\.` \*\*Won\*\* · Blox against Bob · \d+ \(\+\d+\) · <t:\d+:d>/);
  expect((await history(s, s.eve, { player: s.bob })).content).toMatch(/\*\*Lost\*\* · Blox against Ann/);
  expect([listed(page), buttonOf(page, 'Newer').disabled]).toEqual([ids.slice(0, 10), true]);

  await s.store.delete(MATCHES, [s.guild.id, ids[9]]);
  page = await press(s, s.ann, page, 'Older');
  expect(listed(page)).toEqual(ids.slice(10, 20));
  page = await press(s, s.ann, page, 'Older');
  expect([listed(page), buttonOf(page, 'Older').disabled]).toEqual([ids.slice(20), true]);
  page = await press(s, s.ann, page, 'Newer');
  expect(listed(page)).toEqual(ids.slice(10, 20));
  page = await press(s, s.ann, page, 'Newer');
  expect(listed(page)).toEqual([...ids.slice(0, 9), ids[10]]);
  expect((await history(s, s.ann, { game: 'maze' })).content).toMatch(/has no match of/);

  const suggest = async (typed) =>
    (await s.suggest(s.ann, 'game replay', {}, 'match', typed)).map(({ value }) => value);
  expect(await suggest('blox BOB won')).toHaveLength(24);
  expect(await suggest('eve')).toEqual([]);
  const [oldest] = await s.suggest(s.ann, 'game export', {}, 'match', ids[24]);
  expect(await suggest(oldest.name.slice(0, 10))).toContain(ids[24]);
  const byLabel = privateOf(await s.command(s.ann, 'game export', { match: oldest.name }));
  expect(byLabel.attachments[1].data.toString()).toContain(ids[24]);
  expect(privateOf(await s.command(s.ann, 'game export', { match: 'bob' })).content).toMatch(/Several/);

  // A stranger's page reads none of the private matches that lie above it.
  await copyPast(s.store, match, 60, () => ({ watchable: false, ending: { ...match.ending, at: Date.now() + 1e6 } }));
  let reads = 0;
  const { get } = s.backend;
  s.backend.get = (key) => ++reads && get(key);
  const { matches } = await historyPage(s.store, { guildId: s.guild.id, userId: s.ann.id, game: 'blox' }, s.eve);
  expect([matches.length, reads]).toEqual([10, 10]);
});

test('names stay text and fit, and a game that is not loaded is explained', async () => {
  const s = await server();
  const match = await finished(s);
  const players = [match.players[0], { ...match.players[1], name: '@everyone', alias: '*_'.repeat(16) }];
  const ending = { ...match.ending, at: Date.now() + 1e6 };
  await copyPast(s.store, match, 10, () => ({ game: 'g'.repeat(32), players, ending }));
  const list = await history(s, s.ann);
  expect(list.content).toMatch(/`10\.`.*not installed\n-# A game marked/);
  expect(list.content).not.toMatch(/@everyone|\*_/);
  expect((await open(s, s.ann)).content).toMatch(/\*\*Ann\*\* wins.*no longer installed/s);
});
