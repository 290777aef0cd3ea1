import { expect, test } from 'vitest';
import { parseDelay } from '../../src/discord/interactions/delay.js';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';
import { ratedMatch } from '../erasure/kit.js';
import { expectRefusal, privateOf } from '../support/server.js';
import { agreeDraw, playOut, signedUp, started } from './kit.js';

test('a knockout starts at its time, runs through a restart, and calls its winner', async () => {
  const s = await signedUp(5, { starts: '2h', name: '@everyone **Cup**' });
  await s.settle(MINUTE);
  expect(s.signUp.content).toMatch(/Joined \(5, .*Ann.*Fay/);
  expect(s.signUp.content).toContain('\\*\\*Cup');
  await s.restart();
  await s.settle(2 * HOUR);
  expect(s.signUp.components).toEqual([]);
  const standings = s.lastPublic();
  const before = standings.attachments[0].description;
  for (const { channel, match, members } of await s.matches()) {
    expect(s.lastPublic(channel).pinged.toSorted()).toEqual(members.map(({ id }) => id).sort());
    expect(match).toMatchObject({ pace: '1d', options: { phases: 1 } });
  }
  const [first] = await s.matches();
  await s.resign(
    first.members.find((each) => each !== s.bob && each !== s.entrants[3]),
    first.channel,
  );
  await s.settle(MINUTE);
  await s.settle(MINUTE);
  expect(standings.attachments[0].description).not.toBe(before);

  await playOut(s);
  expect(s.discord.threads(s.channel)).toHaveLength(4);
  expect(s.lastPublic()).toMatchObject({ content: expect.stringContaining('wins the tournament'), pinged: [s.ann.id] });
  expect(s.discord.messages(s.channel).filter(({ attachments }) => attachments.length > 0)).toEqual([s.lastPublic()]);
  const files = privateOf(await s.command(s.bob, 'tournament export', {}, first.channel)).attachments;
  expect(files[0].data.toString()).toContain('Ann');
});

test.each([
  ['round-robin', 4, 6],
  ['swiss', 5, 6],
])('a %s of %i plays %i matches, no two alike', async (format, size, count) => {
  const s = await started(size, { format, game: 'points' });
  const met = await playOut(s);
  expect([met.length, new Set(met).size]).toEqual([count, count]);
  expect(s.lastPublic().pinged).toEqual([s.ann.id]);
});

test('the best rating is the first seed, and a tournament is outside the daily limit', async () => {
  const s = await signedUp(2);
  for (let result = 0; result < 3; result++) {
    await ratedMatch(s);
    await s.resign(s.ann);
  }
  await s.command(s.eve, 'tournament start');
  await s.settle();
  expect((await s.tournament()).entrants.map(({ player }) => player.name)).toEqual(['Bob', 'Ann']);
  const [{ channel, members }] = await s.matches();
  for (const member of [...members, ...members]) await s.command(member, 'blox exchange', {}, channel);
  await s.resign(s.ann, channel);
  expect(s.lastPublic(channel).content).toContain('📈');
});

test('a drawn knockout match is played again twice with the sides swapped, and then the higher seed goes through', async () => {
  const s = await started(2);
  const firsts = [];
  for (let draw = 0; draw < 3; draw++) {
    const [match] = await s.matches();
    firsts.push(match.members[0]);
    await agreeDraw(s, match);
  }
  expect([firsts[0] === firsts[1], firsts[0] === firsts[2]]).toEqual([false, true]);
  expect(s.discord.threads(s.channel)).toHaveLength(1);
  expect(s.lastPublic().pinged).toEqual([s.ann.id]);
});

test('a late player forfeits a third of the pace after the deadline, with no claim', async () => {
  const s = await started(2);
  const [{ channel, members }] = await s.matches();
  await s.settle(DAY);
  expect(s.lastPublic(channel)).toMatchObject({
    content: expect.stringContaining('you forfeit'),
    pinged: [members[0].id],
  });
  await s.settle(8 * HOUR - MINUTE);
  expect(await s.matches()).toHaveLength(1);
  await s.settle(MINUTE);
  expect(s.lastPublic(channel).content).toContain('did not move in time');
  expect(s.lastPublic().pinged).toEqual([members[1].id]);
});

test('after an outage, a late player is told first', async () => {
  const s = await started(2);
  await s.settle(3 * DAY);
  expect(await s.matches()).toHaveLength(1);
  await s.settle(8 * HOUR);
  expect(await s.matches()).toEqual([]);
});

test('a tournament match has no pause, takeback or hint', async () => {
  const s = await started(2);
  const [{ channel, members }] = await s.matches();
  for (const command of ['blox pause', 'game takeback', 'game hint', 'game close'])
    await expectRefusal(s, () => s.command(members[0], command, {}, channel), /in a tournament match/);
});

test('what cannot be done is refused with its cause', async () => {
  const s = await signedUp(1);
  const other = s.discord.addChannel(s.guild);
  const create = (values, channel = other) =>
    s.command(s.eve, 'tournament create', { game: 'blox', ...values }, channel);
  await s.settle(MINUTE);
  for (const [act, reason] of [
    [() => s.command(s.ann, 'tournament create', { game: 'blox' }, other), /Manage Events/],
    [() => s.command(s.ann, 'tournament start'), /Manage Events/],
    [() => s.command(s.ann, 'tournament cancel'), /Manage Events/],
    [() => s.command(s.bob, 'tournament withdraw', { player: s.ann }), /Manage Events/],
    [() => s.command(s.eve, 'tournament start'), /at least two/],
    [() => s.command(s.eve, 'tournament standings', {}, other), /no tournament/],
    [() => s.click(s.ann, s.signUp, 'Join'), /already in/],
    [() => s.click(s.bob, s.signUp, 'Leave'), /not playing/],
    [() => create({}, s.channel), /already has a tournament/],
    [() => create({}, s.discord.addThread(other)), /not in a thread/],
    [() => create({ starts: 'soon' }), /such as `45m`/],
    [() => create({ starts: '31d' }), /30 days/],
    [() => create({ variant: 'blitz' }), /not a variant.* or /],
    [() => create({ name: 'x'.repeat(51) }), /limit is 50/],
  ])
    await expectRefusal(s, act, reason);
});

test('joining and leaving a hundred times posts nothing', async () => {
  const s = await signedUp(0);
  for (let tap = 0; tap < 100; tap++) await s.click(s.ann, s.signUp, tap % 2 ? 'Leave' : 'Join');
  await s.settle(MINUTE);
  expect(s.discord.messages(s.channel)).toEqual([s.signUp]);
  expect(s.signUp.content).toContain('Nobody has joined');
});

test.each([
  ['2d', 2 * DAY],
  [' 90 MIN ', 90 * MINUTE],
  ['1h30', 90 * MINUTE],
  ['1 day 12h', 36 * HOUR],
  ['1,5 jours', 36 * HOUR],
  ['1w', 7 * DAY],
  ['2', undefined],
  ['-2d', undefined],
  ['2 years', undefined],
  ['', undefined],
])('the delay "%s" is %s ms', (typed, delay) => {
  expect(parseDelay(typed)).toBe(delay);
});
