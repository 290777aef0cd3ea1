import { expect } from 'vitest';
import { MINUTE } from '../../src/manager/time.js';
import { upgradedClub } from './club.js';

const answer = (where) => (pattern) => [where, expect.stringMatching(pattern)];
export const told = answer('new, private');
const posted = answer('new, public');
export const retold = answer('rewritten, private');
export const reposted = answer('rewritten, public');

/** What each control did in the release. Those that undo each other's chance to act are in different rounds. */
export const ROUNDS = [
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

export function describe({ edits, visibleTo, content }) {
  return [`${edits > 0 ? 'rewritten' : 'new'}, ${visibleTo ? 'private' : 'public'}`, content];
}

/** The order of a private and a public answer depends on how long the picture takes. */
const byPlace = (answers) => answers.toSorted(([one], [other]) => one.localeCompare(other));

export function testControls(source) {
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
