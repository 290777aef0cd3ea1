import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/manager/time.js';
import { matching, upgradedClub } from './club.js';
import { saidSinceUpgrade, testPending } from './pending.js';
import { entriesOf, MANIFEST, SOURCES } from './release.js';

testPending(SOURCES[0]);

test('the release’s clocks run on: reminders, deadlines, lapsed challenges and the idle limit', async () => {
  const club = await upgradedClub(SOURCES[0]);
  const says = (name, ...patterns) => expect.poll(() => saidSinceUpgrade(club)[name]).toEqual(matching(patterns));
  await club.pass(17 * HOUR);
  await says('battleship', /still your turn/);
  await expect.poll(() => club.discord.directMessages(club.members.ann).length).toBeGreaterThan(0);
  await club.pass(8 * HOUR);
  await says('battleship', /still your turn/, /Ann\*\* is out of time/);
  await says('challenge', /no answer/);
  expect(Object.keys(saidSinceUpgrade(club))).not.toContain('paused');
  await club.pass(30 * DAY);
  await says('paused', /30 days/);
  const naming = async () => (await entriesOf(club.backend)).filter(([key]) => key.includes(MANIFEST.removedGuild.id));
  await expect.poll(naming).toEqual([]);
});
