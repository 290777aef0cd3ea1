import { expect, test } from 'vitest';
import { HOUR } from '../../src/manager/time.js';
import { privateOf } from '../support/server.js';
import { signedUp, talker } from './kit.js';

test('options that make no sense are refused', async () => {
  const s = await signedUp([]);
  const other = s.discord.addChannel(s.guild);
  const refusal = async (options, channel = other) =>
    privateOf(await s.command(s.eve, 'tournament create', { game: 'beans', ...options }, channel)).content;
  expect(await refusal({ format: 'swiss' })).toMatch(/leave `format` out/);
  expect(await refusal({ pace: '1d' })).toMatch(/leave `pace` out/);
  expect(await refusal({ variant: 'huge' })).toMatch(/Short: small map, 200 turns/);
  expect(await refusal({ game: 'blox', collect: true })).toMatch(/`collect` is for a contest/);
  expect(await refusal({}, s.discord.addThread(other))).toMatch(/not in a thread/);
  expect(await refusal({}, s.channel)).toMatch(/already has a tournament/);
  expect(s.signUp.content).toMatch(/Beans contest.*not even the organiser/s);
});

test('joining takes a program, and `collect` is stated wherever one can join', async () => {
  const s = await signedUp([talker('a')], { collect: true, starts: '1h' });
  expect(s.signUp.content).toMatch(/The organiser, \*\*Eve\*\*, will get a copy/);
  expect(privateOf(await s.click(s.bob, s.signUp, 'Join')).content).toMatch(/need a program.*`\/beans submit`/);
  await s.keep(s.bob, talker('b'));
  const lobby = privateOf(await s.command(s.bob, 'lobby'));
  expect(lobby.content).toMatch(/Beans contest.*\*\*Eve\*\* gets a copy of each program/);
  expect(privateOf(await s.click(s.bob, s.signUp, 'Join')).content).toMatch(/You are in.*will get a copy/s);

  await s.command(s.bob, 'beans withdraw');
  expect(privateOf(await s.command(s.eve, 'tournament start')).content).toMatch(/still have a program/);
  expect((await s.contest()).entrants).toHaveLength(2);
  await s.confirm(s.eve, 'privacy delete', {}, 'Delete my data');
  await expect.poll(async () => (await s.contest()).contest.collector).toBeUndefined();
  await s.pass(HOUR);
  expect(s.lastPublic().content).toMatch(/called off/);
  expect(await s.keys('contest-')).toEqual([]);
});
