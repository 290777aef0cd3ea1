import { expect, test } from 'vitest';
import { MATCHES } from '../../src/manager/match/record.js';
import { recordsNaming } from '../../src/manager/members/erasure/erase.js';
import { DAY, HOUR } from '../../src/manager/time.js';
import { accept } from '../../src/result.js';
import { race } from '../matches/race.js';
import { components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const open = async (s, options = {}) => publicOf(await s.command(s.ann, 'points challenge', options));
const current = (s, { id }) => s.discord.messages(s.channel).find((each) => each.id === id);
const idsOf = ({ players }) => players.map(({ id }) => id).sort();
const pingedSince = (s, count) =>
  s.discord
    .messages(s.channel)
    .slice(count)
    .flatMap(({ pinged }) => pinged);

const firstLabel = (message) => components(message).find(({ disabled }) => !disabled).label;

/** Each person taps the first move of their hand. Gives the finished match. */
async function playOut(s, members) {
  const { id } = (await s.table()).match;
  for (;;) {
    const match = await s.store.get(MATCHES, [s.guild.id, id]);
    if (match.ending) return match;
    const mover = members.find((member) => member.id === match.players[match.clocks[0]?.seat]?.id);
    if (!mover) {
      await s.pass(1000);
      continue;
    }
    const hand = privateOf(await s.command(mover, 'hand'));
    const label = firstLabel(hand);
    const page = privateOf(await s.click(mover, hand, label));
    if (label.endsWith('…')) await s.click(mover, page, firstLabel(page));
  }
}

test('a table of six, people and computers, is played to its end and played again', async () => {
  const s = await server();
  const table = await open(s, { players: 6, level: 'racer' });
  await s.click(s.bob, table, 'Join');
  for (let count = 0; count < 3; count++) await s.click(s.ann, table, 'Add a computer');
  expect(s.discord.messages(s.channel)).toMatchObject([{ content: expect.stringMatching(/5\/6.*1 free seat/s) }]);
  await s.click(s.eve, table, 'Join');
  expect(current(s, table).components).toEqual([]);
  expect(pingedSince(s, 1)).toEqual(expect.arrayContaining([s.ann.id, s.bob.id]));
  const { ranks, players } = await playOut(s, [s.ann, s.bob, s.eve]);
  expect([ranks.length, players.filter(({ level }) => level === 'racer').length]).toEqual([6, 3]);

  const ending = s.lastPublic();
  const again = publicOf(await s.click(s.bob, ending, 'Rematch'));
  expect([...again.pinged].sort()).toEqual([s.ann.id, s.eve.id]);
  const stranger = s.discord.addMember(s.guild, { username: 'stranger' });
  await expectRefusal(s, () => s.click(stranger, again, 'Join'), /kept for those invited/);
  await expectRefusal(s, () => s.click(s.bob, ending, 'Rematch'), /already have a seat/);
  await s.click(s.ann, ending, 'Rematch');
  await s.click(s.eve, again, 'Leave');
  await s.click(stranger, again, 'Join');
  expect(idsOf((await s.table()).match)).toEqual(['', '', '', s.ann.id, s.bob.id, stranger.id]);
});

test('a late player is removed, the others play on, and the ranks are rated', async () => {
  const s = await server();
  const members = [s.ann, s.bob, s.eve];
  const table = await open(s, { players: 5 });
  for (const member of [s.bob, s.eve]) await s.click(member, table, 'Join');
  await s.click(s.ann, table, 'Start');
  const seated = (await s.table()).match.players.map(({ id }) => members.find((member) => member.id === id));
  for (let turn = 0; turn < 6; turn++)
    await s.command(seated[turn % 3], 'points discard', { card: (await s.table()).match.state.hands[turn % 3][0] });
  await s.pass(3 * DAY + HOUR);
  await s.command(seated[1], 'game claim');
  expect((await s.table()).match.left).toEqual([[0]]);
  const { ranks, ending } = await playOut(s, members);
  expect(ranks[0]).toBe(3);
  expect(ending.ratings[ranks.indexOf(1)].after).toBeGreaterThan(ending.ratings[0].after);
});

test('only the author starts a table, which passes on when they leave and closes with its last person', async () => {
  const s = await server();
  const table = await open(s, { players: 4 });
  await expectRefusal(s, () => s.click(s.ann, table, 'Start'), /at least 2/);
  await expectRefusal(s, () => s.click(s.ann, table, 'Join'), /already have a seat/);
  await expectRefusal(s, () => s.click(s.bob, table, 'Leave'), /no seat/);
  await expectRefusal(s, () => s.command(s.ann, 'points challenge', { players: 4 }), /already made/);
  const copy = publicOf(await s.command(s.eve, 'board'));
  await s.click(s.bob, copy, 'Join');
  expect(current(s, table).content).toMatch(/2\/4/);
  for (const label of ['Start', 'Add a computer'])
    await expectRefusal(s, () => s.click(s.bob, table, label), /Ann.*’s table/);
  await s.click(s.ann, table, 'Leave');
  expect(s.lastPublic()).toMatchObject({ content: expect.stringMatching(/now yours/), pinged: [s.bob.id] });
  await s.click(s.bob, table, 'Add a computer');
  expect(privateOf(await s.command(s.bob, 'games')).content).toMatch(/waiting at a table/);
  await s.command(s.bob, 'game resign');
  expect([current(s, table).components, current(s, copy).components]).toEqual([[], []]);
});

test('two who want the last seat get one match and one refusal', async () => {
  const s = await server();
  const table = await open(s, { players: 2 });
  const taps = await Promise.all([s.bob, s.eve].map((member) => s.click(member, table, 'Join')));
  await Promise.all(taps.map((tap) => tap.until(privateOf)));
  expect(taps.filter((tap) => /has started or closed/.test(privateOf(tap).content))).toHaveLength(1);
  expect((await s.table()).match.players).toHaveLength(2);
});

test('seats are drawn by lot', async () => {
  const s = await server();
  const seats = new Set();
  for (let count = 0; count < 40 && seats.size < 2; count++) {
    const [channel, author] = [s.discord.addChannel(s.guild), s.discord.addMember(s.guild, { username: `m${count}` })];
    const guest = s.discord.addMember(s.guild, { username: `g${count}` });
    await s.click(guest, publicOf(await s.command(author, 'points challenge', { players: 2 }, channel)), 'Join');
    seats.add((await s.table(channel)).match.players.findIndex(({ id }) => id === author.id));
  }
  expect(seats.size).toBe(2);
});

test('a table outlives a restart and its author’s erasure, and tells its people when it lapses', async () => {
  const s = await server();
  const table = await open(s, { players: 4, opponent: s.bob });
  expect(table.pinged).toEqual([s.bob.id]);
  for (const member of [s.bob, s.eve]) await s.click(member, table, 'Join');
  await s.restart();
  await s.click(s.ann, privateOf(await s.command(s.ann, 'privacy delete')), 'Delete my data');
  await expect.poll(() => recordsNaming(s.manager, s.ann.id)).toEqual([]);
  await expect.poll(() => current(s, table).content).not.toContain('Ann');
  await s.pass(7 * DAY);
  expect(s.lastPublic()).toMatchObject({ content: expect.stringMatching(/lapsed/), pinged: [s.bob.id, s.eve.id] });
});

test('in private, computers take every other seat', async () => {
  const s = await server();
  const hand = privateOf(await s.command(s.ann, 'points challenge', { players: 4, private: true }));
  await expect.poll(() => JSON.stringify(hand.components)).toContain('tap');
  const found = [];
  for await (const { data } of s.store.list(MATCHES, [s.guild.id])) found.push(data);
  expect([found.map(idsOf), s.discord.everPublic]).toEqual([[['', '', '', s.ann.id]], []]);
});

test('a loaded game for three or more gets a table with no option given', async () => {
  const game = race();
  const commands = { description: { en: 'Race' }, options: [], readOptions: () => accept({}), moves: {} };
  const s = await server({ loaded: [{ ...game, commands, rules: { ...game.rules, seats: 3 } }] });
  const table = publicOf(await s.command(s.ann, `${game.id} challenge`));
  await s.click(s.bob, table, 'Join');
  await expectRefusal(s, () => s.click(s.ann, table, 'Start'), /at least 3/);
  await s.click(s.eve, table, 'Join');
  expect(idsOf((await s.table()).match)).toEqual([s.ann.id, s.bob.id, s.eve.id]);
});
