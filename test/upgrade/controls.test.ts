import { expect, test } from 'vitest';
import { MINUTE } from '../../src/manager/time.js';
import { upgradedClub } from './club.js';
import { entriesOf, MANIFEST, SOURCES } from './release.js';

const answer = (where) => (pattern) => [where, expect.stringMatching(pattern)];
const [told, posted] = [answer('new, private'), answer('new, public')];
const [retold, reposted] = [answer('rewritten, private'), answer('rewritten, public')];

/** What each control did in the release. Those that undo each other's chance to act are in different rounds. */
const ROUNDS = [
  {
    'play-on-reminder': [told(/Your cards.*N2.*E4.*N2.*W3.*N1/)],
    'play-on-overdue': [told(/Your cards.*N2.*E4.*N2.*W3.*N1/)],
    claim: [posted(/Dan\*\* claimed.*Cat\*\* 963.*Dan\*\* 1360/s)],
    'stale-menu': [told(/earlier turn/)],
    play: [told(/Your cards.*N2.*E4.*W2.*W3.*E4/)],
    'blox-menu': [retold(/Waiting for \*\*Bob/), posted(/Ann\*\* moved to \*\*a6/)],
    'play-in-thread': [told(/You drew.*A3/)],
    'points-button': [retold(/Waiting for \*\*Bob/), posted(/50 points.*300/)],
    'placing-page-menu': [retold(/One end is on \*\*A1/)],
    'placing-back': [retold(/choose one end/)],
    'placing-button': [retold(/fleet is complete/)],
    'fire-button': [retold(/A9\*\*, hit/), posted(/A9\*\*: \*\*hit/)],
    'maze-button': [reposted(/goes south.*4 steps/s)],
    'daily-button': [retold(/goes north.*3 steps/s)],
    relocate: [retold(/Your cards.*N1.*W4.*S2.*E4.*N4/), posted(/Ann\*\* brought the game/)],
    resume: [posted(/Bob\*\* resumed/), told(/Your cards.*S3.*S3.*S4.*W1.*W2/)],
    'draw-offered': [posted(/draw.*Cat\*\* 1063.*Dan\*\* 1063/s)],
    'pause-offered': [posted(/Cat\*\* paused/)],
    accept: [reposted(/Bob\*\* accepted/), posted(/Ann\*\* vs \*\*Bob/), told(/Your cards/)],
    'accept-open': [reposted(/Gus\*\* accepted/), posted(/Cat\*\* vs \*\*Gus/), told(/Still to place/)],
    'accept-rematch': [reposted(/Dan\*\* accepted/), posted(/Dan\*\* vs \*\*Cat/), told(/Your cards/)],
    rematch: [posted(/Ann\*\* challenges.*Blox.*sides swapped/s)],
    'play-again': [posted(/Maze.*Ariadne/)],
    'program-log': [told(/your program’s log/)],
    keep: [retold(/Nothing was deleted/)],
  },
  {
    'points-menu': [retold(/Waiting for \*\*Bob/), posted(/Ann discards.*50 points/)],
    'placing-move-menu': [retold(/Still to place:\*\* cruiser/)],
    'fire-menu': [retold(/A1\*\*, miss/), posted(/A1\*\*: \*\*miss/)],
    decline: [reposted(/Bob\*\* declined/)],
  },
  {
    withdraw: [reposted(/Ann\*\* withdrew/)],
    erase: [retold(/Your data is deleted/)],
  },
];

function describe({ edits, visibleTo, content }) {
  return [`${edits > 0 ? 'rewritten' : 'new'}, ${visibleTo ? 'private' : 'public'}`, content];
}

/** The order of a private and a public answer depends on how long the picture takes. */
const byPlace = (answers) => answers.toSorted(([one], [other]) => one.localeCompare(other));

test('the rounds use every control, and those are of every kind that the release posts', () => {
  expect(ROUNDS.flatMap(Object.keys).sort()).toEqual(Object.keys(MANIFEST.controls).sort());
  const kinds = new Set(Object.values(MANIFEST.controls).map(({ customId }) => customId.split(':')[0]));
  expect([...kinds].sort().join(' ')).toBe(
    'accept claim daily decline draw-offered erase keep pause-offered play program-log relocate rematch resume tap withdraw',
  );
});

for (const source of SOURCES) {
  for (const [index, round] of ROUNDS.entries()) {
    source.test(`${source.name}: the buttons and menus of round ${index + 1} do what they did`, async () => {
      const club = await upgradedClub(source);
      await club.pass(MINUTE);
      for (const [name, expected] of Object.entries(round)) {
        const answers = (await club.usePinned(name)).map(describe);
        expect.soft(byPlace(answers), name).toEqual(byPlace(expected));
      }
    });
  }
}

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
  expect(await answers('pause-offered')).toEqual([told(/lapsed/)]);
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
