import { expect, test } from 'vitest';
import { DAY } from '../../src/manager/time.js';
import { privateOf, publicOf, server } from '../support/server.js';

const edited = (change) => (text) => {
  const record = JSON.parse(text);
  change(record);
  return JSON.stringify(record);
};

const HARMS = [
  ['cut short', (text) => text.slice(0, -40), /damaged/],
  ['without its players', edited((record) => delete record.data.match.players), /damaged/],
  ['of a newer format', edited((record) => record.format++), /newer version/],
  ['with a position that the rules choke on', edited((record) => (record.data.match.state = {})), /went wrong/],
  ['of an unknown game', edited((record) => (record.data.match.game = 'chess')), /went wrong/],
];

test.each(HARMS)('a table %s is kept, and the same people play on elsewhere', async (_, harm, reason) => {
  const s = await server();
  await s.begin();
  const elsewhere = s.discord.addChannel(s.guild);
  await s.begin('blox', {}, elsewhere);
  const key = `table/${s.guild.id}/${s.channel.id}`;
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
  expect(s.logs.join()).not.toContain(JSON.parse(expected).data.match.seed);
});
