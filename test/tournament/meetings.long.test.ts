import { expect, test } from 'vitest';
import example from '../../examples/four-in-a-row/index.js';
import { tournamentMessage } from '../../src/discord/messages/tournament.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { createLog } from '../../src/log.js';
import { SERVERS } from '../../src/manager/channel/settings.js';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';
import { nextPairings } from '../../src/manager/tournament/formats/index.js';
import { club, confirm, tracesInFiles, tracesInMessages } from '../erasure/kit.js';
import { privateOf, server } from '../support/server.js';
import { playOut, signedUp, started } from './kit.js';

test('after an outage that ends just before the forfeit, a late player still gets a third of the pace', async () => {
  const s = await started(2);
  await s.settle(DAY + 8 * HOUR - MINUTE);
  await s.settle(7 * HOUR);
  expect(await s.matches()).toHaveLength(1);
  await s.settle(HOUR);
  expect(await s.matches()).toEqual([]);
});

test('the warning says that the opponent may claim sooner, and a claim counts as a forfeit', async () => {
  const s = await started(2);
  const [{ channel, members }] = await s.matches();
  await s.settle(DAY);
  expect(s.lastPublic(channel).content).toContain('sooner if your opponent claims');
  await s.command(members[1], 'game claim', {}, channel);
  await s.settle();
  expect((await s.tournament()).pairings).toMatchObject([{ result: 'second', forfeit: true }]);
});

test('nobody forfeits while Discord does not take the warning', async () => {
  const s = await started(2, { pace: '10m' });
  const mend = s.discord.fail({ path: /messages/, status: 500 });
  await s.pass(10 * MINUTE);
  await s.pass(4 * MINUTE);
  expect(await s.matches()).toHaveLength(1);
  mend();
  for (const minutes of [10, 4]) await s.settle(minutes * MINUTE);
  expect((await s.tournament()).stage).toBe('over');
});

test('while the bot is off the server, no match starts and nobody forfeits', async () => {
  const s = await started(4);
  const isOff = async () => (await s.store.get(SERVERS, [s.guild.id])).removedAt !== undefined;
  s.discord.removeBotUser(s.guild);
  await expect.poll(isOff).toBe(true);
  for (let day = 0; day < 3; day++) await s.settle(DAY);
  expect(await s.matches()).toHaveLength(2);
  for (const { channel, members } of await s.matches()) await s.resign(members[0], channel);
  await s.settle();
  expect(await s.matches()).toEqual([]);
  s.discord.addBotUser(s.guild);
  await expect.poll(isOff).toBe(false);
  await s.settle(5 * MINUTE);
  expect(await playOut(s)).toHaveLength(1);
  expect(s.discord.threads(s.channel)).toHaveLength(3);
  expect(s.lastPublic().content).toContain('wins the tournament');
});

test('a tournament of a loaded game waits while that is taken out', async () => {
  const loaded = [example];
  const s = await started(4, { game: example.id }, () => server({ loaded }));
  loaded.pop();
  await s.restart();
  for (let day = 0; day < 3; day++) await s.settle(DAY);
  expect(privateOf(await s.command(s.bob, 'tournament standings')).content).toContain('on hold');
  await s.confirm(s.ann, 'tournament withdraw', {}, 'Withdraw');
  await s.settle();
  loaded.push(example);
  await s.restart();
  await s.settle(5 * MINUTE);
  expect(await playOut(s)).toEqual(['Bob–Cat', 'Bob–Dan']);
  expect(s.lastPublic().pinged).toEqual([s.bob.id]);
});

test('in Battleship, someone who has placed their ships beats someone who has not', async () => {
  const s = await started(2, { game: 'battleship' });
  const [{ channel }] = await s.matches();
  const hand = privateOf(await s.command(s.bob, 'hand', {}, channel));
  for (const label of ['Place at random', 'Ready']) await s.click(s.bob, hand, label);
  await s.settle(DAY);
  await s.settle(8 * HOUR);
  expect(s.lastPublic().pinged).toEqual([s.bob.id]);
});

test('the standings lead an entrant to their match', async () => {
  const s = await started(3);
  const [{ channel }] = await s.matches();
  const shownTo = async (member) => privateOf(await s.click(member, s.lastPublic(), 'Where do I stand?')).content;
  expect(await shownTo(s.bob)).toContain(`/${channel.id}`);
  for (const member of [s.ann, s.eve]) expect(await shownTo(member)).not.toContain('Your match');
});

test('someone who joins with their pings off is warned', async () => {
  const s = await signedUp(0);
  await s.command(s.ann, 'settings', { pings: false });
  expect(privateOf(await s.click(s.ann, s.signUp, 'Join')).content).toContain('Your pings are off');
});

test.each([
  ['\u200b\u3164', 'Blox tournament'],
  ['א'.repeat(50), 'א'.repeat(50)],
])('the name %j gives the title %j', async (name, title) => {
  expect((await signedUp(0, { name })).signUp.content).toContain(title);
});

test("a game's only variant is not named", async () => {
  expect((await signedUp(0, { game: 'points' })).signUp.content).toContain('\n1000 points · Knockout');
});

test('of many variants, 25 are suggested', async () => {
  const variants = Array.from({ length: 30 }, (_, n) => ({ id: `v${n}`, name: { en: `Kind ${n}` }, options: {} }));
  const s = await server({ loaded: [{ ...example, variants }] });
  expect(await s.suggest(s.ann, 'tournament create', { game: example.id }, 'variant')).toHaveLength(25);
});

test('a second tournament in a channel leaves the first alone, and an erasure reaches both', async () => {
  const s = await started(2, { name: 'First' }, club);
  await playOut(s);
  const first = s.lastPublic();
  await s.command(s.eve, 'tournament create', { game: 'points', name: 'Second' });
  const second = s.lastPublic();
  await s.click(s.ann, second, 'Join');
  await s.settle(MINUTE);
  expect(privateOf(await s.click(s.bob, first, 'Where do I stand?')).content).toContain('First');
  const [{ data }] = privateOf(await s.command(s.ann, 'privacy export')).attachments;
  for (const name of ['"First"', '"Second"']) expect(data.toString()).toContain(name);
  await confirm(s);
  await expect.poll(() => tracesInFiles(s)).toEqual([]);
  for (const _ of [first, second]) await s.settle(MINUTE);
  expect(tracesInMessages(s, [first, second])).toEqual([]);
  expect(s.lastPublic()).toBe(second);
});

test('an erasure does not bring back the deleted message of a tournament that is over', async () => {
  const s = await started(2, {}, club);
  await playOut(s);
  s.discord.fail({ method: 'PATCH', path: /channels\/\d+\/messages/, status: 404, code: 10008 });
  const before = s.discord.messages(s.channel).length;
  await confirm(s);
  await expect.poll(() => tracesInFiles(s)).toEqual([]);
  await s.settle(MINUTE);
  expect(s.discord.messages(s.channel)).toHaveLength(before);
});

test('an erasure leaves the reason why a tournament was called off', async () => {
  const s = await signedUp(1, { starts: '1h' }, club);
  await s.settle(HOUR);
  await confirm(s);
  await expect.poll(() => tracesInFiles(s)).toEqual([]);
  await s.settle(MINUTE);
  expect(s.lastPublic().content).toContain('fewer than two');
});

test.each(LANGUAGES)('in %s, every message about 128 entrants with long names fits', async (language) => {
  const s = await signedUp(0, { name: '*'.repeat(50), format: 'swiss' });
  const entrants = Array.from({ length: 128 }, (_, n) => ({
    player: { id: `${10n ** 19n + BigInt(n)}`, name: '_'.repeat(32), username: `${n}`.padEnd(32, '_') },
  }));
  const tournament = { ...(await s.tournament()), entrants };
  async function expectFits(stage, kind) {
    for (const files of [true, false]) {
      const audience = { language, files, log: createLog('silent') };
      const { content, pings = [] } = await tournamentMessage(
        s.manager.games,
        { ...tournament, stage },
        kind,
        audience,
      );
      // The rest is for a note that it was posted late, or a link to the asker's match.
      expect(content.length).toBeLessThan(1880);
      for (const id of pings) expect(content).toContain(`<@${id}>`);
    }
  }
  await expectFits('open', 'opened');
  tournament.pairings = nextPairings(tournament);
  await expectFits('running', 'started');
  for (let round = tournament.pairings.splice(0); round.length > 0; round = nextPairings(tournament))
    tournament.pairings.push(...round.map((pairing) => ({ ...pairing, result: 'draw' })));
  await expectFits('over', 'won');
});
