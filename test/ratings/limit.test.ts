import { expect, test } from 'vitest';
import { misrated } from '../../bench/faults/checks.js';
import { judge } from '../../src/beans/bookings/judge.js';
import { resultMessage } from '../../src/beans/bookings/messages.js';
import { noteMembership } from '../../src/manager/channel/removal.js';
import { KEPT_AFTER_REMOVAL } from '../../src/manager/channel/settings.js';
import { resign } from '../../src/manager/match/endings.js';
import { play } from '../../src/manager/match/play.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { leaderboard } from '../../src/manager/results/ratings.js';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';
import { Permission } from '../../src/playground/standin/index.js';
import { accept } from '../../src/result.js';
import { race } from '../matches/race.js';
import { emptyServer, expectRefusal, playerOf, privateOf, publicOf, server } from '../support/server.js';
import { entriesOf } from '../upgrade/release.js';

const OVER = /Unrated: these players have had their 3 rated results/;

/** At noon UTC, with two games. */
async function club() {
  const s = await server({ games: [race(), { ...race(), id: 'sprint' }] });
  await s.pass(DAY + 12 * HOUR - (Date.now() % DAY));
  const place = { guildId: s.guild.id, channelId: s.channel.id };
  const start = async (members, game = 'race') => {
    await s.manager.startMatch(place, { game, options: {}, players: members.map(playerOf) });
    await s.pass(MINUTE);
  };
  /** The last move is a tap, and the others are saved with nothing to announce, which is quicker. */
  const finish = async (members) => {
    const { game } = (await s.manager.read(place)).match;
    for (const member of [...members, ...members]) {
      const move = play(playerOf(member), { game, read: () => accept(member === members[0] ? 3 : 1) });
      await s.manager.act(place, (context) => move({ ...context, events: [] }));
    }
    const hand = privateOf(await s.command(members[0], 'hand'));
    return publicOf(await s.click(members[0], hand, '3')).content;
  };
  const leave = (member) => s.manager.act(place, resign(member.id)).then(() => s.pass(MINUTE));
  return Object.assign(s, {
    ...{ start, finish, leave },
    /** The first member wins, and the others share second place. Gives the message that says so. */
    win: (members, game) => start(members, game).then(() => finish(members)),
    ratings: async () =>
      Object.fromEntries((await leaderboard(s.store, s.guild.id, 'race')).map((each) => [each.player.name, each])),
    async erase(member) {
      await s.click(member, privateOf(await s.command(member, 'privacy delete')), 'Delete my data');
      await s.pass(MINUTE);
    },
  });
}

test('two members have three rated results a UTC day at each game, whoever wins, and erasure gives no more', async () => {
  const s = await club();
  const { ann, bob, eve } = s;
  for (const members of [
    [ann, bob],
    [bob, ann],
    [ann, bob],
  ])
    expect(await s.win(members)).toContain('📈');
  const before = await s.ratings();
  expect(await s.win([ann, bob])).toMatch(OVER);
  expect(await s.ratings()).toEqual(before);
  expect(await s.win([ann, eve])).toContain('📈');
  expect(await s.win([ann, bob], 'sprint')).toContain('📈');

  await s.erase(bob);
  expect((await entriesOf(s.backend)).join()).not.toContain(bob.id);
  expect(Object.keys(await s.ratings())).toEqual(['Ann', 'Eve']);
  expect(await s.win([ann, bob])).toMatch(OVER);
  await s.pass(12 * HOUR);
  expect(await entriesOf(s.backend, 'rated-pair/')).toEqual([]);
  expect(await s.win([ann, bob])).toContain('📈');

  await noteMembership(s.store, s.guild.id, false, s.clock.now());
  await s.pass(KEPT_AFTER_REMOVAL);
  expect(await entriesOf(s.backend)).toEqual([]);
});

test('the fault run’s check passes four results of one pair, and fails if one more or one fewer is rated', async () => {
  const s = await club();
  for (let game = 0; game < 4; game++) await s.win([s.ann, s.bob]);
  const matches = [];
  for await (const { data: match } of s.store.list(MATCHES, [s.guild.id])) matches.push({ match });
  const ratings = Object.values(await s.ratings()).map((rating) => ({ game: 'race', rating }));
  const check = () => misrated({ matches, ratings, sightings: [] }).join('\n');
  expect(check()).toBe('');
  const { ending } = matches.find(({ match }) => match.ending.ratings).match;
  for (const { match } of matches) match.ending = ending;
  expect(check()).toMatch(/wins: -1.*4 of 4/s);
  for (const { match } of matches.slice(2)) match.ending = { at: ending.at, unrated: 'limit' };
  expect(check()).toMatch(/wins: 1.*2 of 4/s);
});

test('a third player does not lift the limit, and is still rated against both', async () => {
  const [s, twin] = [await club(), await club()];
  for (const each of [s, twin]) for (let game = 0; game < 3; game++) await each.win([each.ann, each.bob]);
  expect(await s.win([s.ann, s.bob, s.eve])).toMatch(/📈.*Ann.*Bob.*Eve.*\n.*unrated against each other/);
  await twin.win([twin.ann, twin.eve]);
  expect((await s.ratings()).Ann.mu).toBe((await twin.ratings()).Ann.mu);
  for (let game = 0; game < 2; game++) await s.win([s.ann, s.bob, s.eve]);
  expect(await s.win([s.ann, s.bob, s.eve])).toMatch(OVER);
  expect(await s.win([s.bob, s.eve])).toMatch(OVER);
});

test('a result says why a seat is passed over', async () => {
  const s = await club();
  await s.start([s.ann, s.bob, s.eve]);
  await s.leave(s.eve);
  expect(await s.finish([s.ann, s.bob])).toMatch(/📈.*\n-# Whoever had not moved twice is unrated/);
  await s.start([s.ann, s.bob, s.eve]);
  await s.erase(s.eve);
  expect(await s.finish([s.ann, s.bob])).toMatch(/📈.*\n-# Whoever has deleted their data is unrated/);
});

test.each(['rating/', 'rated-pair/'])('a damaged %s record unrates the result, which says so', async (prefix) => {
  const s = await club();
  await s.win([s.ann, s.bob]);
  const [[key, expected]] = await entriesOf(s.backend, prefix);
  await s.backend.commit([{ key, expected, next: '{' }]);
  const stored = () => Promise.all(['rating/', 'rated-pair/'].map((each) => entriesOf(s.backend, each)));
  const before = await stored();
  expect(await s.win([s.ann, s.bob])).toMatch(/Unrated: a stored rating cannot be read/);
  expect(await stored()).toEqual(before);
});

test('a moderator cannot close a match that they play in, or have left, and another moderator can', async () => {
  const s = await club();
  const [mod, other] = ['mod', 'other'].map((username) =>
    s.discord.addMember(s.guild, { username, permissions: Permission.manageGuild }),
  );
  await s.start([s.ann, s.bob, mod]);
  await expectRefusal(s, () => s.command(mod, 'game close'), /even as a moderator.*\/game resign.*another moderator/);
  await s.leave(mod);
  await expectRefusal(s, () => s.command(mod, 'game close'), /You played in this game.*another moderator/);
  expect(publicOf(await s.command(other, 'game close')).content).toMatch(/A moderator closed/);
});

test('Beans has the same limit; a stalled program voids nothing, and a staged match counts for nothing', async () => {
  const s = await emptyServer();
  async function contest(members, { asker = members[0], stopped = false } = {}) {
    const booking = {
      ...{ id: 'a', language: 'en', size: 'small', seed: 'seed', seedChosen: false },
      ...{ requester: playerOf(asker), entrants: members.map(playerOf) },
    };
    const peoples = members.map((_, score) => ({ name: 'Idle', score, inert: stopped, log: [] }));
    const run = { guildId: s.guild.id, booking, result: { peoples, stopped } };
    const judgement = await s.store.transact((transaction) => judge(transaction, run, DAY));
    return resultMessage({ ...booking, judgement }, {}).content;
  }
  const { ann, bob, eve } = s;
  expect(await contest([ann, bob], { asker: eve })).toMatch(/Unrated: whoever asked/);
  expect(await entriesOf(s.backend, 'rated-pair/')).toEqual([]);
  expect(await contest([ann, bob], { stopped: true })).toContain('📈');
  for (let match = 0; match < 2; match++) expect(await contest([bob, ann])).toContain('📈');
  expect(await contest([ann, bob])).toMatch(OVER);
  expect(await contest([ann, bob, eve])).toMatch(/📈.*unrated against each other/s);
});
