import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { AREAS, areaName } from '../../src/games/battleship/areas.js';
import { battleship } from '../../src/games/battleship/index.js';
import { rules } from '../../src/games/battleship/rules/index.js';
import { makeSquare } from '../../src/games/battleship/rules/notation.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { MINUTE } from '../../src/manager/time.js';
import { replay } from '../../src/sdk/replay.js';
import { SCATTERED, STACKED } from '../battleship/positions.js';
import { samePicture } from '../drawing/pixels.js';
import { components, expectRefusal, menuChoices, privateOf, publicOf, server } from '../support/server.js';

const archived = async (s) => s.store.get(MATCHES, [s.guild.id, (await s.table()).lastMatchId]);
const fleetOf = async (s, seat) => (await s.table()).match.state.harbours[seat].ships;
const choice = (message, start) => menuChoices(message).find(({ label }) => label.match(start));

async function getReady(s, member) {
  await s.command(member, 'battleship random');
  return s.command(member, 'battleship ready');
}

/** Until the end, a public message names only squares fired at, and its picture is that of a game with no fleets. */
async function expectNoFleet(s) {
  const match = await archived(s);
  const states = [...replay(rules, match)].filter((state, index) => index === 0 || !rules.view(state, 0).placing);
  const boards = s.discord.everPublic.filter(({ attachments }) => attachments.length > 0);
  expect(boards.length).toBe(states.length);
  const scene = { language: 'en', names: ['Ann', 'Bob'] };
  for (const [index, state] of states.slice(0, -1).entries()) {
    const { content, components, attachments, interaction } = boards[index];
    const readable = JSON.stringify([content, components, interaction?.options, attachments[0].description]);
    const fired = state.shots.flat().map(({ at }) => makeSquare(at));
    expect((readable.match(/\b[A-J]\d+\b/g) ?? []).filter((square) => !fired.includes(square))).toEqual([]);
    expect(readable).not.toMatch(match.options.nameSunk ? /Ships:/ : /Ships:|carrier|cruiser|destroyer/i);
    const fleetless = { ...state, harbours: state.harbours.map((harbour) => ({ ...harbour, ships: [] })) };
    const expected = await encodePng(battleship.pictures.draw(rules.view(fleetless, 'spectator'), scene), 'battleship');
    expect(await samePicture(attachments[0].data, expected)).toBe(true);
  }
  for (const other of s.discord.everPublic.filter((message) => !boards.includes(message))) {
    expect(JSON.stringify(other)).not.toMatch(/\b[A-J]\d+\b/);
  }
  expect(boards.at(-1).content).toMatch(/\*\*Ann\*\* wins/);
  expect(boards.at(-1).attachments[0].description.match(/Ships:/g)).toHaveLength(2);
}

test('a whole game by commands, across a restart, shows no fleet before the end', async () => {
  const s = await server();
  await s.begin('battleship');
  expect(s.lastPublic().pinged).toEqual([s.ann.id, s.bob.id]);
  const shown = s.discord.everPublic.length;
  for (const [index, ship] of SCATTERED.entries()) {
    for (const [member, ends] of [
      [s.ann, ship],
      [s.bob, STACKED[index]],
    ]) {
      const [from, to] = ends.split('-');
      const { messages } = await s.command(member, 'battleship place', { from, to });
      expect(messages.map(({ visibleTo }) => visibleTo)).toEqual([member.id]);
    }
  }
  await s.command(s.bob, 'battleship ready');
  expect(s.discord.everPublic.length).toBe(shown);
  await s.stop();
  await s.start();
  expect(publicOf(await s.command(s.ann, 'battleship ready')).pinged).toEqual([s.ann.id]);
  const file = async (member) => `${privateOf(await s.command(member, 'game export')).attachments[0].data}`;
  expect((await file(s.ann)).match(/#/g)).toHaveLength(17 + 1);
  expect((await file(s.eve)).match(/#/g)).toHaveLength(1);

  for (const [index, square] of (await fleetOf(s, 1)).flat().map(makeSquare).entries()) {
    if (index > 0) await s.command(s.bob, 'battleship fire', { at: makeSquare(100 - index) });
    const [row, column] = [square[0], square.slice(1)];
    const at = [square.toLowerCase(), `${row} ${column}`, `${column}${row.toLowerCase()}`][index % 3];
    expect(publicOf(await s.command(s.ann, 'battleship fire', { at })).content).toContain(`**${square}**`);
  }
  await expectNoFleet(s);
}, 120_000);

test('a whole game by taps, in which one player’s placing does not spoil the other’s menu', async () => {
  const s = await server();
  await s.begin('battleship', { 'name-sunk': true });
  const open = async (member) => privateOf(await s.click(member, s.lastPublic(), 'Play'));
  const [ann, bob] = [await open(s.ann), await open(s.bob)];
  await s.choose(s.ann, ann, choice(ann, /^C7$/));
  for (const label of ['Place at random', 'Start over', 'Place at random', 'New random fleet', 'Ready']) {
    await s.click(s.bob, bob, label);
  }
  await s.choose(s.ann, ann, choice(ann, /Carrier \(5\) from C7 to C3/));
  expect(await fleetOf(s, 0)).toEqual([[22, 23, 24, 25, 26]]);
  await s.choose(s.ann, ann, choice(ann, /^J1$/));
  for (const label of ['Back', 'The rest at random', 'Ready']) await s.click(s.ann, ann, label);

  const fire = async (member, square) => {
    const hand = await open(member);
    const area = AREAS.flat().find(({ rows }) => rows.flat().map(makeSquare).includes(square));
    if (!components(hand).some(({ label }) => label === square)) await s.click(member, hand, areaName(area));
    await s.click(member, hand, square);
  };
  for (const [index, square] of (await fleetOf(s, 1)).flat().entries()) {
    if (index > 0) await fire(s.bob, makeSquare(index));
    await fire(s.ann, makeSquare(square));
  }
  expect(s.lastPublic().content).toContain('destroyer sunk!');
  await expectNoFleet(s);
}, 120_000);

test('suggestions are legal, and refusals are private and cost nothing', async () => {
  const s = await server();
  await s.begin('battleship');
  const values = async (...asked) => (await s.suggest(s.ann, ...asked)).map(({ value }) => value).sort();
  expect((await values('battleship place', { from: '1a' }, 'to')).join(' ')).toBe('A2 A3 A4 A5 B1 C1 D1 E1');
  expect(await values('battleship place', {}, 'from', 'j10')).toEqual(['J10']);
  const refused = (member, name, options, reason) =>
    expectRefusal(s, () => s.command(member, `battleship ${name}`, options), reason);
  await refused(s.ann, 'place', { from: 'a1', to: 'c3' }, /not in line/);
  await refused(s.ann, 'place', { from: 'a1', to: 'k1' }, /`to` must be a square/);
  await refused(s.ann, 'fire', { at: 'a1' }, /both fleets/);
  for (const member of [s.ann, s.bob]) await getReady(s, member);
  await refused(s.bob, 'fire', { at: 'a1' }, /Ann/);
  for (const member of [s.ann, s.bob]) await s.command(member, 'battleship fire', { at: 'a1' });
  await refused(s.ann, 'fire', { at: 'a1' }, /already fired at A1/);
  await refused(s.ann, 'random', {}, /cannot be moved/);
  expect(await values('battleship fire', {}, 'at', 'a1')).toEqual(['A10']);
  await s.resign(s.ann);
  expect(s.lastPublic().attachments[0].description.match(/Ships:/g)).toHaveLength(2);
});

test('the computer places its fleet and answers every shot', async () => {
  const s = await server();
  await s.command(s.ann, 'battleship challenge', { level: 'easy' });
  await s.pass(0);
  await getReady(s, s.ann);
  for (const square of (await fleetOf(s, 1)).flat()) {
    await s.command(s.ann, 'battleship fire', { at: makeSquare(square) });
    await s.pass(0);
  }
  expect((await archived(s)).state.shots.map(({ length }) => length)).toEqual([17, 16]);
  expect(s.lastPublic().content).toMatch(/\*\*Ann\*\* wins/);
}, 120_000);

test('placing buys no time, and a player who is ready can claim against one who is late', async () => {
  const s = await server();
  await s.begin('battleship', { pace: '10m' });
  await getReady(s, s.ann);
  await s.pass(8 * MINUTE);
  await s.command(s.bob, 'battleship random');
  await expectRefusal(s, () => s.command(s.ann, 'game claim'), /still has time/);
  await s.pass(3 * MINUTE);
  await s.command(s.bob, 'battleship clear');
  await expectRefusal(s, () => s.command(s.bob, 'game claim'), /waiting on you/);
  expect(publicOf(await s.command(s.ann, 'game claim')).content).toMatch(/\*\*Ann\*\* wins/);
});

test.each(['ann', 'bob'])('when both are late neither can claim, but %s may close', async (closer) => {
  const s = await server();
  await s.begin('battleship', { pace: '10m' });
  await expectRefusal(s, () => s.command(s[closer], 'game close'), /Only a moderator/);
  await s.pass(11 * MINUTE);
  for (const member of [s.ann, s.bob])
    await expectRefusal(s, () => s.command(member, 'game claim'), /both out of time/);
  await s.command(s[closer], 'game close');
  expect((await archived(s)).ranks).toEqual([]);
});

test('a game resigned early has a replay, and the rules have a picture', async () => {
  const s = await server();
  await s.begin('battleship');
  for (const member of [s.ann, s.bob]) await getReady(s, member);
  await s.command(s.ann, 'battleship fire', { at: 'e5' });
  await s.resign(s.bob);
  const files = ({ messages }) => messages.flatMap(({ attachments }) => attachments.map(({ filename }) => filename));
  expect(files(await s.command(s.eve, 'game replay'))).toEqual([expect.stringMatching(/\.gif$/)]);
  expect(files(await s.command(s.eve, 'help', { game: 'battleship' }))).toEqual([expect.stringMatching(/\.png$/)]);
}, 60_000);
