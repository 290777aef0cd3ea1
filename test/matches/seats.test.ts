import { expect, test } from 'vitest';
import { Manager } from '../../src/manager/manager.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { leaderboard } from '../../src/manager/results/ratings.js';
import { DAY, MINUTE } from '../../src/manager/time.js';
import { Permission } from '../../src/playground/standin/index.js';
import { replay } from '../../src/sdk/replay.js';
import { expectRefusal, playerOf, privateOf, publicOf, server } from '../support/server.js';
import { race } from './race.js';

const ids = (...members) => members.map(({ id }) => id);

/** Ann, Bob and Eve in a match that no interaction started. */
async function trio({ options = {}, rules, extra = 0 } = {}) {
  const games = [race(rules)];
  const s = await server({ games });
  const others = Array.from({ length: extra }, (_, index) => s.discord.addMember(s.guild, { username: `m${index}` }));
  const members = [s.ann, s.bob, s.eve, ...others];
  const place = { guildId: s.guild.id, channelId: s.channel.id };
  const started = await s.manager.startMatch(place, { game: 'race', options, players: members.map(playerOf) });
  await s.pass(0);
  const hand = async (member) => privateOf(await s.command(member, 'hand'));
  const step = async (member, label) => publicOf(await s.click(member, await hand(member), String(label)));
  return Object.assign(s, {
    games,
    members,
    place,
    hand,
    step,
    say: async (member, name) => publicOf(await s.command(member, `game ${name}`)),
    async rounds(count, ...steps) {
      for (let round = 0; round < count; round++)
        for (const [seat, each] of steps.entries()) await step(members[seat], each);
    },
    /** The stored match, once it is shown to replay. */
    async match() {
      const match = await s.store.get(MATCHES, [s.guild.id, started.value.value.id]);
      const { rules } = s.manager.games.of(match);
      expect([...replay(rules, { ...match, seats: members.length })].at(-1)).toEqual(match.state);
      return match;
    },
    tallies: async () =>
      (await leaderboard(s.store, s.guild.id, 'race')).map(({ player, wins, draws, losses }) => [
        player.name,
        [wins, draws, losses],
      ]),
  });
}

test('the manager starts a match with no interaction, and its rules rank and rate three', async () => {
  const s = await trio();
  expect(s.lastPublic()).toMatchObject({ content: expect.stringMatching(/Ann.*Bob.*Eve/), pinged: ids(s.ann) });
  const again = await s.manager.startMatch(s.place, { game: 'race', options: {}, players: [] });
  expect(again).toEqual({ ok: false, refusal: { why: 'busy', game: 'race' } });
  await s.rounds(2, 1, 2, 3);
  await s.pass(MINUTE);
  await s.rounds(1, 1, 2, 3);
  expect(s.lastPublic().content).toMatch(/Eve\*\* wins!\n`1.` \*\*Eve\*\* · `2.` \*\*Bob\*\* · `3.` \*\*Ann/);
  expect(s.lastPublic().pinged).toEqual(ids(s.ann, s.bob));
  const { ranks, revision, moves, ending } = await s.match();
  expect([ranks, revision, ending.ratings.length]).toEqual([[3, 2, 1], 9, 3]);
  expect(moves[6][2] - moves[5][2]).toBeGreaterThanOrEqual(MINUTE);
  expect(await s.tallies()).toEqual([
    ['Eve', [1, 0, 0]],
    ['Bob', [0, 0, 1]],
    ['Ann', [0, 0, 1]],
  ]);
});

test('six may sit, and seven may not', async () => {
  const s = await trio({ extra: 3 });
  await s.rounds(2, 3, 1, 1, 2, 1, 1);
  await s.step(s.ann, 3);
  expect((await s.match()).ranks).toEqual([1, 3, 3, 2, 3, 3]);
  const players = [...s.members, s.discord.addMember(s.guild, { username: 'late' })].map(playerOf);
  await expect(s.manager.startMatch(s.place, { game: 'race', options: {}, players })).rejects.toThrow(/2 to 6/);
});

test('when the third seat resigns the others play on, and the last one left wins', async () => {
  const s = await trio();
  await s.rounds(2, 1, 1, 3);
  expect(publicOf(await s.resign(s.eve))).toMatchObject({
    content: expect.stringMatching(/Eve\*\* resigned/),
    pinged: ids(s.ann),
  });
  expect((await s.match()).ending).toBeUndefined();
  for (const name of ['hand', 'game resign', 'game draw'])
    await expectRefusal(s, () => s.command(s.eve, name), /not playing/);
  expect(privateOf(await s.command(s.eve, 'games')).content).toMatch(/no game/);
  await s.step(s.ann, 1);
  expect((await s.step(s.bob, 1)).pinged).toEqual(ids(s.ann));
  expect(publicOf(await s.resign(s.ann)).content).toMatch(/Bob\*\* wins/);
  expect(await s.match()).toMatchObject({ ranks: [2, 1, 3], ending: { reason: 'resigned', ratings: [{}, {}, {}] } });
});

test('where the rules cannot go on without a seat, those who remain share the first rank', async () => {
  const s = await trio({ rules: { playsOn: false } });
  await s.rounds(2, 1, 1, 1);
  await s.resign(s.eve);
  expect(s.lastPublic().content).toContain('**Ann**, **Bob** share first place');
  expect((await s.match()).ranks).toEqual([1, 1, 3]);
  expect(Object.fromEntries(await s.tallies())).toEqual({ Ann: [0, 1, 0], Bob: [0, 1, 0], Eve: [0, 0, 1] });
});

test('someone who leaves before playing does not unrate the others', async () => {
  const s = await trio();
  await s.resign(s.eve);
  await s.rounds(2, 3, 1);
  await s.step(s.ann, 3);
  expect(await s.match()).toMatchObject({ ranks: [1, 2, 3], ending: { ratings: [{}, {}, null] } });
});

test('a draw takes all three, and a move voids the votes', async () => {
  const s = await trio();
  await s.rounds(2, 1, 1, 1);
  const first = { ...(await s.say(s.ann, 'draw')) };
  expect(first.pinged).toEqual(ids(s.bob, s.eve));
  expect(publicOf(await s.click(s.bob, first, 'Accept the draw')).pinged).toEqual(ids(s.eve));
  expect((await s.match()).ending).toBeUndefined();
  await s.step(s.ann, 1);
  await expectRefusal(s, () => s.click(s.eve, first, 'Accept the draw'), /lapsed/);
  for (const member of s.members) await s.say(member, 'draw');
  expect(s.lastPublic().content).toMatch(/Everyone agreed.*draw/s);
  expect((await s.match()).ranks).toEqual([1, 1, 1]);
  expect((await s.tallies()).map(([, tally]) => tally)).toEqual(Array(3).fill([0, 1, 0]));
});

test('a seat that leaves takes its vote along, and ranks below a later draw', async () => {
  const s = await trio();
  await s.say(s.eve, 'draw');
  await s.say(s.ann, 'draw');
  await s.resign(s.eve);
  expect((await s.say(s.bob, 'draw')).pinged).toEqual(ids(s.ann));
  await s.say(s.ann, 'draw');
  expect(await s.match()).toMatchObject({ ranks: [1, 1, 3], ending: { reason: 'agreed', unrated: 'short' } });
});

test('a pause takes all three, and a resignation during it gives the next seat no extra time', async () => {
  const s = await trio();
  const asked = await s.step(s.ann, 'Pause');
  await s.click(s.bob, asked, 'Agree to pause');
  expect((await s.match()).pausedAt).toBeUndefined();
  expect(publicOf(await s.click(s.eve, asked, 'Agree to pause')).content).toMatch(/Ann\*\* paused/);
  expect(await s.pass(10 * DAY)).toEqual([]);
  expect(publicOf(await s.resign(s.ann)).pinged).toEqual([]);
  expect((await s.say(s.eve, 'resume')).pinged).toEqual(ids(s.bob));
  const [{ deadline }] = (await s.match()).clocks;
  expect(Math.round((deadline - s.clock.now()) / DAY)).toBe(3);
});

test('a late seat is reminded, then removed by either of the others, who play on', async () => {
  const s = await trio();
  await s.step(s.ann, 1);
  await expectRefusal(s, () => s.command(s.eve, 'game claim'), /still has time/);
  expect(await s.pass(2 * DAY)).toMatchObject([{ pinged: ids(s.bob) }]);
  const [overdue] = await s.pass(DAY);
  expect(overdue).toMatchObject({ content: expect.stringMatching(/Out of time.*Bob/), pinged: ids(s.ann, s.eve) });
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /waiting on you/);
  await s.click(s.ann, overdue, 'Play on without them');
  expect(s.lastPublic()).toMatchObject({ content: expect.stringMatching(/removed \*\*Bob/), pinged: ids(s.eve) });
  await s.pass(3 * DAY);
  await s.say(s.ann, 'claim');
  expect(await s.match()).toMatchObject({ ranks: [1, 3, 2], ending: { reason: 'claimed' } });
});

test('seats that move at once keep their controls; two who are late together share the last rank', async () => {
  const s = await trio({ options: { together: true } });
  const hands = [await s.hand(s.ann), await s.hand(s.bob), await s.hand(s.eve)].map((hand) => ({ ...hand }));
  for (const [seat, member] of s.members.entries()) await s.click(member, hands[seat], '1');
  await expectRefusal(s, () => s.click(s.ann, hands[0], '1'), /earlier turn/);
  expect(await s.pass(3 * DAY)).toMatchObject([{ content: expect.stringMatching(/all out of time/) }]);
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /all out of time/);
  await s.step(s.bob, 1);
  await expectRefusal(s, () => s.command(s.ann, 'game close'), /Only a moderator/);
  await s.say(s.bob, 'claim');
  expect((await s.match()).ranks).toEqual([2, 1, 2]);
});

test.each([
  ['a player, when all are late', 'closed', (s) => s.pass(3 * DAY).then(() => s.say(s.eve, 'close'))],
  [
    'a moderator',
    'closed',
    (s) => s.say(s.discord.addMember(s.guild, { username: 'mod', permissions: Permission.manageGuild }), 'close'),
  ],
  ['30 idle days', 'abandoned', (s) => s.pass(30 * DAY)],
])('closed by %s, a match has no ranks and no ratings', async (_, reason, close) => {
  const s = await trio({ options: { together: true } });
  await s.rounds(2, 1, 1, 1);
  await close(s);
  expect([await s.match(), await s.tallies()]).toMatchObject([
    { ranks: [], ending: { reason, unrated: 'closed' } },
    [],
  ]);
});

test('someone who deletes their data leaves a match that goes on, and is rated, without them', async () => {
  const s = await trio();
  await s.rounds(2, 3, 1, 1);
  await s.click(s.eve, privateOf(await s.command(s.eve, 'privacy delete')), 'Delete my data');
  await s.step(s.ann, 3);
  expect(await s.match()).toMatchObject({ ranks: [1, 2, 3], ending: { ratings: [{}, {}, null] } });
  expect(JSON.stringify(await s.backend.range('', '~', 100))).not.toMatch(new RegExp(`${s.eve.id}|Eve`));
});

test('a match keeps the rules that it began under, and a new one takes the latest', async () => {
  const s = await trio();
  await s.step(s.ann, 1);
  s.games[0] = { ...race({ version: 2, stride: 2 }), earlier: [s.games[0]] };
  await s.stop();
  await s.start();
  s.manager = new Manager(s.store, s.games, s.clock.now);
  await s.step(s.bob, 1);
  expect(await s.match()).toMatchObject({ rulesVersion: 1, state: { scores: [1, 1, 0] } });
  const place = { ...s.place, channelId: s.discord.addChannel(s.guild).id };
  const next = await s.manager.startMatch(place, { game: 'race', options: {}, players: s.members.map(playerOf) });
  expect(next.value.value.rulesVersion).toBe(2);
});
