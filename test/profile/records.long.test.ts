import { expect, test } from 'vitest';
import { judge } from '../../src/beans/bookings/judge.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { extended, MOST_CURVE_POINTS } from '../../src/manager/results/profile-counts.js';
import { DAY, HOUR } from '../../src/manager/time.js';
import { confirm } from '../erasure/kit.js';
import { playerOf, privateOf, publicOf, server } from '../support/server.js';
import { entriesOf } from '../upgrade/release.js';
import { club, profileText } from './kit.js';

test('rated and unrated results count once, on their own server, and outlast their matches', async () => {
  const s = await club();
  const { ann, bob, eve } = s;
  await s.pass(DAY + 12 * HOUR - (Date.now() % DAY));
  for (const members of [
    [ann, bob],
    [ann, bob],
    [bob, ann],
    [ann, bob],
    [eve, bob, ann],
  ])
    await s.race(members);
  const seen = await profileText(s, bob, ann);
  expect(seen).toContain('5 matches · 3 won, 0 drawn, 2 lost');
  expect(seen).toContain('**Ann** against **Bob**: 3 won, 0 drawn, 2 lost');
  expect(seen).toMatch(/rated (\d+), best \d+ \(1000( → \d+){3} → \1\)/);
  expect(await profileText(s, eve, bob)).toContain('**Bob** against **Eve**: 0 won, 0 drawn, 1 lost');
  expect(await profileText(s, bob, eve)).toContain('**Eve** against **Bob**: 1 won, 0 drawn, 0 lost');
  expect(await profileText(s, ann)).not.toContain('against **');

  for await (const { id } of s.store.list(MATCHES, [])) await s.store.delete(MATCHES, id);
  expect(await profileText(s, bob, ann)).toBe(seen);
  const [picture] = publicOf(await s.command(bob, 'profile', { player: ann, share: true })).attachments;
  expect(picture.description).toContain('Ann against Bob: 3 won');

  const guild = s.discord.addGuild();
  const abroad = s.discord.addMember(guild, { id: ann.id, username: 'ann' });
  expect(await profileText(s, abroad, undefined, s.discord.addChannel(guild))).toMatch(/profile begins with/);
});

test('an export has the totals, and an erasure leaves the opponent only their own', async () => {
  const s = await club();
  await s.race([s.ann, s.bob]);
  const [{ filename, data }] = privateOf(await s.command(s.ann, 'privacy export')).attachments;
  const kinds = JSON.parse(data).records.map(({ kind }) => kind);
  expect([filename, kinds]).toEqual(['tourelle-data.json', ['archive', 'head-to-head', 'rating', 'totals']]);
  await confirm(s);
  expect((await entriesOf(s.backend)).join()).not.toContain(s.ann.id);
  expect(await profileText(s, s.bob, s.ann)).toContain('has not finished a match');
  expect(await profileText(s, s.ann, s.bob)).toMatch(/1 match · 0 won, 0 drawn, 1 lost\n- /);
});

test('practice is left out; the computer, a solo game and Beans are counted apart', async () => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { opponent: s.discord.bot, private: true });
  await s.resign(s.ann);
  expect(await profileText(s, s.ann)).toMatch(/practice does not count.*`\/\w+ challenge`/);
  await s.command(s.ann, 'blox challenge', { opponent: s.discord.bot });
  await s.resign(s.ann);
  await s.command(s.ann, 'maze start');
  await s.resign(s.ann);
  const entrants = [s.ann, s.bob].map(playerOf);
  const peoples = [9, 4].map((score) => ({ name: 'Idle', score, inert: false, log: [] }));
  const run = { guildId: s.guild.id, booking: { id: 'b', entrants, requester: entrants[0] }, result: { peoples } };
  await s.store.transact((transaction) => judge(transaction, run, s.clock.now()));
  const seen = await profileText(s, s.bob, s.ann);
  expect(seen).toContain('**Blox** · against the computer: 0 won, 0 drawn, 1 lost');
  expect(seen).toContain('alone: 0 won, 0 drawn, 1 lost');
  expect(seen).toMatch(/Beans\*\* · rated 1\d+.*against \*\*Bob\*\*: 1 won/);
  expect(await profileText(s, s.ann, s.discord.bot)).toContain('Bots have no profile');
});

test('a damaged record holds up neither an ending nor the rest of the profile', async () => {
  const s = await club();
  const key = `totals/${s.guild.id}/${s.ann.id}/race`;
  await s.backend.commit([{ key, next: '{}' }]);
  await s.race([s.ann, s.bob]);
  expect(await s.backend.get(key)).toBe('{}');
  expect(await profileText(s, s.bob, s.ann)).toContain('**Ann** against **Bob**: 1 won');
});

test('a curve stays small, and each of its points is the rating of that moment', () => {
  let curve = extended(undefined, { before: 0, after: 1 });
  for (let results = 2; results <= 10_000; results++) {
    curve = extended(curve, { before: results - 1, after: results });
    expect(curve.points.length).toBeLessThanOrEqual(MOST_CURVE_POINTS);
  }
  expect(curve.points).toEqual(curve.points.map((_, index) => index * curve.every));
  expect(curve.points.at(-1) + curve.every).toBeGreaterThan(10_000);
});
