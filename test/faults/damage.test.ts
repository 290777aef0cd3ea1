import { expect, test } from 'vitest';
import { dailyPlace } from '../../src/manager/channel/private-places.js';
import { resign } from '../../src/manager/match/endings.js';
import { DAY } from '../../src/manager/time.js';
import { program } from '../beans/sandbox-programs.js';
import { privateOf, publicOf, server } from '../support/server.js';

const edited = (change) => (text) => {
  const record = JSON.parse(text);
  change(record);
  return JSON.stringify(record);
};

const HARMS = [
  ['cut short', (text) => text.slice(0, -40), /damaged/],
  ['without its players', edited((record) => delete record.data.players), /damaged/],
  ['of a newer format', edited((record) => record.format++), /newer version/],
  ['with a position that the rules choke on', edited((record) => (record.data.state = {})), /went wrong/],
  ['under rules of a later version', edited((record) => record.data.rulesVersion++), /newer version/],
];

test.each(HARMS)('a match %s is kept, and the same people play on elsewhere', async (_, harm, reason) => {
  const s = await server();
  await s.begin();
  const elsewhere = s.discord.addChannel(s.guild);
  await s.begin('blox', {}, elsewhere);
  const key = `match/${s.guild.id}/${(await s.table()).matchId}`;
  const expected = await s.backend.get(key);
  const next = harm(expected);
  await s.backend.commit([{ key, expected, next }]);

  for (const name of ['blox exchange', 'hand', 'game resign'])
    expect(privateOf(await s.command(s.ann, name)).content).toMatch(reason);
  expect(privateOf(await s.command(s.ann, 'games', {}, elsewhere)).content).toContain(elsewhere.id);
  const [data] = privateOf(await s.command(s.ann, 'privacy export', {}, elsewhere)).attachments;
  expect(data?.data.toString()).toContain(elsewhere.id);

  const reminders = await s.pass(2.5 * DAY);
  expect(reminders.map(({ channelId }) => channelId)).toEqual([elsewhere.id]);
  expect(publicOf(await s.command(s.ann, 'blox exchange', {}, elsewhere)).pinged).toEqual([s.bob.id]);

  const question = privateOf(await s.command(s.ann, 'privacy delete', {}, elsewhere));
  await s.settled(s.discord.click(s.ann, question, question.components[0].components[0].custom_id));
  expect((await s.table(elsewhere)).match).toBeUndefined();
  await s.pass(400 * DAY);
  expect(await s.backend.get(key)).toBe(next);
  expect(s.logs.join()).not.toContain(JSON.parse(expected).data.seed);
});

async function damageAll(s, name) {
  const entries = await s.backend.range(`${name}/`, `${name}/~`, 100);
  expect(entries).not.toEqual([]);
  await s.backend.commit(entries.map(([key, expected]) => ({ key, expected, next: expected.slice(0, -5) })));
  const damaged = await s.backend.range(`${name}/`, `${name}/~`, 100);
  return async () =>
    expect(await s.backend.range(`${name}/`, `${name}/~`, 100)).toEqual(expect.arrayContaining(damaged));
}

async function ratedGame(s) {
  await s.begin();
  for (const member of [s.ann, s.bob, s.ann, s.bob]) await s.command(member, 'blox exchange');
  return publicOf(await s.resign(s.bob)).content;
}

test.each(['server', 'rating', 'match', 'program'])('damaged %s records are kept, and play goes on', async (name) => {
  const s = await server();
  const data = Buffer.from(program(''));
  const submit = async (member) =>
    privateOf(await s.command(member, 'beans submit', { program: { name: 'idle.js', data } })).content;
  await ratedGame(s);
  await submit(s.ann);
  const expectKept = await damageAll(s, name);
  expect(await ratedGame(s)).toMatch(/\*\*Ann\*\* wins/);
  expect(await submit(s.bob)).toMatch(/passed its trial/);
  expect((await s.command(s.ann, 'leaderboard')).messages[0].content).not.toMatch(/damaged|went wrong/);
  await expectKept();
});

test('a damaged daily maze does not keep its player from the next one', async () => {
  const s = await server();
  await s.command(s.ann, 'maze daily');
  await s.manager.act(dailyPlace(s.guild.id, 'maze', s.ann.id), resign(s.ann.id));
  const expectKept = await damageAll(s, 'match');
  await s.pass(DAY);
  expect(privateOf(await s.command(s.ann, 'maze daily')).attachments).toHaveLength(1);
  await expectKept();
});
