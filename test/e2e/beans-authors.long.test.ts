import { expect, test } from 'vitest';
import { judge } from '../../src/beans/bookings/judge.js';
import { BOOKINGS, PROGRAMS } from '../../src/beans/bookings/records.js';
import { DAY, MINUTE } from '../../src/manager/time.js';
import { expectRefusal, playerOf, privateOf, server } from '../support/server.js';
import { LONG, program, result } from './beans-kit.js';

const told = ({ messages }) => messages.flatMap(({ visibleTo, content }) => (visibleTo ? [content] : [])).join('\n');

async function classroom() {
  const s = await server();
  for (const member of [s.ann, s.bob]) {
    const stored = { player: playerOf(member), source: program(member.username), submittedAt: 0 };
    await s.store.update(PROGRAMS, [s.guild.id, member.id], () => stored);
  }
  return s;
}

/** Judges a win of the asker's over the author, and gives whether the author is to be pinged. */
async function beat(s, asker, author, onlookers = [author.id]) {
  const entrants = [asker, author].map(playerOf);
  const booking = { id: 'match', requester: entrants[0], entrants, seedChosen: false, onlookers };
  const peoples = [1, 0].map((score) => ({ name: '', score, inert: false, log: [], entries: [] }));
  const run = { guildId: s.guild.id, booking, result: { peoples } };
  const { told } = await s.store.transact((transaction) => judge(transaction, run, s.clock.now()));
  return told.includes(1);
}

test(
  'a withdrawn program plays what was booked, even after a restart, and its author hears of the rating',
  async () => {
    const s = await classroom();
    await s.command(s.ann, 'beans match', { opponent: s.bob });
    const answer = privateOf(await s.command(s.bob, 'beans withdraw'));
    expect(answer.content).toMatch(/is withdrawn.*still plays the match/s);
    expect(answer.attachments[0].data.toString()).toBe(program('bob'));
    const exported = privateOf(await s.command(s.ann, 'privacy export')).attachments[0].data.toString();
    expect(exported.match(/getClientName/g)).toHaveLength(1);
    await s.restart();
    expect(await result(s)).toMatchObject({
      pinged: [s.ann.id, s.bob.id],
      content: expect.stringContaining(`<@${s.bob.id}>, your program played in it`),
    });
    await expectRefusal(s, () => s.command(s.ann, 'beans match', { opponent: s.bob }), /has no program/);
    expect(told(await s.command(s.bob, 'beans withdraw'))).toMatch(/nothing to withdraw.*1 rated match/s);
    expect(told(await s.command(s.bob, 'beans withdraw'))).not.toMatch(/rated match/);
  },
  LONG,
);

test('a hundred matches make one ping and one DM a day, and the rest waits for the next command', async () => {
  const s = await classroom();
  await s.command(s.bob, 'settings', { 'dm-reminders': true });
  const pings = [];
  for (let match = 0; match < 100; match++) pings.push(await beat(s, match % 2 ? s.ann : s.eve, s.bob));
  expect(pings.filter(Boolean)).toHaveLength(1);
  const directs = () => s.discord.directMessages(s.bob).map(({ content }) => content);
  await s.pass(11 * MINUTE);
  expect(directs()).toEqual([expect.stringMatching(/6 rated matches.*\d+ \([−+]\d+\)/)]);
  expect(await beat(s, s.discord.addMember(s.guild, { username: 'dan' }), s.bob)).toBe(false);
  await s.pass(11 * MINUTE);
  expect(directs()).toHaveLength(1);
  await s.pass(DAY);
  expect(directs()[1]).toMatch(/1 rated match/);
  expect(await beat(s, s.ann, s.bob)).toBe(true);
  expect(told(await s.command(s.bob, 'beans starter'))).toMatch(/1 rated match/);
  await s.pass(2 * DAY);
  expect([directs().length, s.discord.directMessages(s.ann)]).toEqual([2, []]);
});

test('with pings off, DMs closed or a hidden channel, the news waits for the next command', async () => {
  const s = await classroom();
  const shy = s.discord.addMember(s.guild, { username: 'shy', dmsOpen: false });
  await s.command(shy, 'settings', { pings: false, 'dm-reminders': true });
  expect([await beat(s, s.ann, shy), await beat(s, s.ann, s.bob, [])]).toEqual([false, false]);
  await s.pass(DAY);
  for (const member of [shy, s.bob]) {
    expect(s.discord.directMessages(member)).toEqual([]);
    expect(told(await s.command(member, 'beans starter'))).toMatch(/1 rated match/);
  }
});

test.each([
  ['channel', (s) => s.discord.addChannel(s.guild, { private: true })],
  ['thread', (s) => s.discord.addThread(s.channel, { private: true, withBot: true })],
])('an opponent is not called into a private %s', async (_, make) => {
  const s = await classroom();
  await s.command(s.ann, 'beans match', { opponent: s.bob }, make(s));
  expect((await s.store.get(BOOKINGS, [s.guild.id, s.ann.id])).onlookers).toEqual([]);
});

test('a member who names themselves is told what happens', async () => {
  const s = await classroom();
  expect(told(await s.command(s.ann, 'beans match', { opponent: s.ann }))).toMatch(/meets the house program/);
  expect(told(await s.command(s.bob, 'beans match', { opponent: s.bob, opponent2: s.ann }))).toMatch(/only once/);
  const staged = { opponent: s.eve, opponent2: s.ann, opponent3: s.bob };
  expect(told(await s.command(s.eve, 'beans match', staged))).toMatch(/without you/);
});

test(
  'a withdrawn program comes back named for the language of the last file that was sent',
  async () => {
    const s = await server();
    const send = (name) => s.command(s.ann, 'beans submit', { program: { name, data: Buffer.from(program('ann')) } });
    const given = async () => privateOf(await s.command(s.ann, 'beans withdraw')).attachments[0].filename;
    await send('Bot.TS');
    expect(await given()).toBe('program.ts');
    await send('bot.ts');
    await send('bot.ts.js');
    expect(await given()).toBe('program.js');
  },
  LONG,
);
