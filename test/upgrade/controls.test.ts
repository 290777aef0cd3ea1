import { expect, test } from 'vitest';
import { upgradedClub } from './club.js';
import { describe, ROUNDS, reposted, retold, testControls, told } from './controls.js';
import { entriesOf, MANIFEST, SOURCES } from './release.js';

testControls(SOURCES[0]);

test('the rounds use every control, and those are of every kind that the release posts', () => {
  expect(ROUNDS.flatMap(Object.keys).sort()).toEqual(Object.keys(MANIFEST.controls).sort());
  const kinds = new Set(Object.values(MANIFEST.controls).map(({ customId }) => customId.split(':')[0]));
  expect([...kinds].sort().join(' ')).toBe(
    'accept claim daily decline draw-offered erase keep pause-offered play program-log relocate rematch resume tap withdraw',
  );
});

test('an old control plays once, and not after a move made on the new code', async () => {
  const club = await upgradedClub(SOURCES[0]);
  const { ann, bob, cat, dan } = club.members;
  const answers = async (name) => (await club.usePinned(name)).map(describe);
  await club.command(ann, club.channels.blox, 'blox exchange');
  await club.command(bob, club.channels.blox, 'blox exchange');
  expect(await answers('blox-menu')).toEqual([told(/earlier turn/)]);

  await club.usePinned('maze-button');
  expect(await answers('maze-button')).toEqual([told(/earlier turn/)]);

  await club.command(cat, club.channels['pause-offered'], 'blox exchange');
  await club.command(dan, club.channels['pause-offered'], 'blox exchange');
  await club.command(cat, club.channels['pause-offered'], 'blox pause');
  expect(await answers('pause-offered')).toEqual([reposted(/asks.*for a pause/), told(/lapsed/)]);
});

test('an old control for placing ships outlives the opponent’s placing', async () => {
  const club = await upgradedClub(SOURCES[0]);
  await club.command(club.members.bob, club.channels['battleship-placing'], 'battleship ready');
  expect((await club.usePinned('placing-button')).map(describe)).toEqual([retold(/fleet is complete/)]);
});

test('the old button that deletes a member’s data leaves no trace of them', async () => {
  const club = await upgradedClub(SOURCES[0]);
  await club.usePinned('erase');
  const { id } = club.members.bob;
  const naming = async () => (await entriesOf(club.backend)).filter((entry) => entry.join().includes(id));
  await expect.poll(naming).toEqual([]);
});
