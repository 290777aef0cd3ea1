import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config.js';
import { REVIEWS } from '../../src/manager/results/review.js';
import { DAY, HOUR } from '../../src/manager/time.js';
import { ratedMatch } from '../erasure/kit.js';
import { finished, history, listed, open, press } from '../history/kit.js';
import { privateOf, server, tempFolder } from '../support/server.js';
import { entriesOf } from '../upgrade/release.js';
import { isKept, later, tracesOf } from './kit.js';

const NOTE = '-# Finished matches are deleted 7 days after they end. Ratings, profiles and trophies stay.';

test.each(['0', '-1', '1.5', '30d', 'never', '1e3', '100000'])('KEEP_DAYS=%s is refused with the way out', (value) => {
  expect(() => loadConfig({ KEEP_DAYS: value }, tempFolder())).toThrow(
    /^KEEP_DAYS in the environment is not a number of days: .* 1 to 99999, or leave it blank/,
  );
});

test('an old match goes without a trace, the rest stays, and its buttons say so', async () => {
  const s = await server({ settings: { KEEP_DAYS: '7' } });
  await ratedMatch(s);
  const { match } = await s.table();
  await s.resign(s.bob);
  const board = s.lastPublic();
  const viewer = await open(s, s.ann);
  const review = { userId: s.ann.id, game: 'blox', version: 1, findings: {} };
  await s.store.update(REVIEWS, [s.guild.id, match.id, '0'], () => review);
  const lasting = async () => (await entriesOf(s.backend)).filter(([key]) => /rating|totals|head-to/.test(key));
  const before = await lasting();
  expect(before.length).toBeGreaterThan(5);

  await later(s, 7 * DAY - HOUR);
  expect(await isKept(s, match)).toBe(true);
  await later(s, 2 * HOUR);
  expect(await tracesOf(s, match)).toEqual([]);
  expect(await lasting()).toEqual(before);

  const said = async (name) => privateOf(await s.command(s.ann, name)).content;
  expect((await press(s, s.ann, board, 'Review')).content).toMatch(/^I no longer have that match/);
  expect((await press(s, s.ann, board, 'Rematch')).content).toBe(
    `I no longer have that match, so I cannot offer a rematch. Start a new challenge instead.\n${NOTE}`,
  );
  expect((await press(s, s.ann, viewer, 'Next')).content).toContain(NOTE);
  for (const name of ['board', 'hand', 'game export', 'game resign'])
    expect(await said(name), name).toMatch(/^There is no game in this channel/);
  for (const name of ['history', 'game replay', 'game review', 'privacy export', 'privacy delete'])
    expect(await said(name), name).toContain(NOTE);
  for (const name of ['history', 'game replay', 'game review']) expect(await said(name), name).not.toMatch(/\byet\b/);
  expect((await history(s, s.ann, { game: 'blox' })).content).toContain('has no match of Blox.');

  const next = await finished(s);
  expect(listed(await history(s, s.ann))).toEqual([next.id]);
});

test('without KEEP_DAYS nothing is removed or said', async () => {
  const s = await server();
  const match = await finished(s);
  await s.pass(5000 * DAY);
  expect(await isKept(s, match)).toBe(true);
  expect(await entriesOf(s.backend, 'retention')).toEqual([]);
  expect(privateOf(await s.command(s.ann, 'privacy delete')).content).not.toContain('Finished matches are deleted');
});
