import { expect, test } from 'vitest';
import { nextPairings, standingsOf, winnersOf } from '../../src/manager/tournament/formats/index.js';
import {
  advance,
  expectSound,
  expectSoundKnockout,
  expectSoundSwiss,
  fieldOf,
  firstMoveGap,
  pairsOf,
  play,
  repeatsIn,
  seedsOf,
  sizes,
} from './pairings-play.js';

const favourite = ({ first, second }) => (first < second ? 'first' : 'second');
function settle(progress, resultOf) {
  for (const pairing of advance(progress).pairings) pairing.result ??= resultOf(pairing);
  return progress;
}

test.each(sizes(2, 32))('a knockout of %i', expectSoundKnockout);

test.each(sizes(2, 24))('a round robin of %i', (size) => {
  for (const troubled of [false, true]) {
    const progress = play('round-robin', size, { troubled });
    expectSound(progress);
    expect(progress.pairings).toHaveLength((size * (size - 1)) / 2);
    expect(repeatsIn(progress)).toBe(0);
    expect(firstMoveGap(progress)).toBe(1 - (size % 2));
    for (const seed of sizes(0, size - 1)) {
      const own = progress.pairings.filter((pairing) => seedsOf(pairing).includes(seed));
      expect(own).toEqual(own.toSorted((a, b) => a.round - b.round));
      expect(own.map(({ first }) => Number(first === seed)).join('')).not.toMatch(/000|111/);
    }
  }
});

test.each(sizes(2, 32))('a Swiss of %i', expectSoundSwiss);

test('a knockout is seeded, and goes on where both feeders are settled', () => {
  const progress = advance(fieldOf('knockout', 8));
  expect(pairsOf(progress.pairings)).toEqual(['0-7', '3-4', '1-6', '2-5']);
  for (const pairing of progress.pairings.slice(0, 3)) pairing.result = favourite(pairing);
  // Seed 0 moved first last time, and seed 3 did not.
  expect(nextPairings(progress)).toEqual([{ round: 2, slot: 0, first: 3, second: 0 }]);
});

test('a Swiss pairs the top half with the bottom half, then equals, and rests the lowest', () => {
  const progress = settle(fieldOf('swiss', 9), favourite);
  expect(pairsOf(progress.pairings)).toEqual(['0-4', '1-5', '2-6', '3-7', '8']);
  const next = nextPairings(progress);
  expect(next.at(-1)).toMatchObject({ first: 7, result: 'first' });
  const won = (seed) => seed < 4 || seed === 8;
  expect(next.slice(0, -1).filter(({ first, second }) => won(first) !== won(second))).toHaveLength(1);
});

test('a Swiss repeats a pairing when it must, and ends when one is left', () => {
  const progress = settle(fieldOf('swiss', 4), favourite);
  for (const seed of [1, 3]) progress.entrants[seed].withdrawn = true;
  expect(pairsOf(nextPairings(progress))).toEqual(['0-2']);
  progress.entrants[2].withdrawn = true;
  expect([nextPairings(progress), winnersOf(progress)]).toEqual([[], [0]]);
});

test.each([
  ['knockout', [0]],
  ['round-robin', []],
  ['swiss', []],
])('if no match of a %s is played, its winners are %j', (format, winners) => {
  const progress = fieldOf(format, 3);
  for (let round = 0; round < 4; round++) settle(progress, () => 'neither');
  expect([nextPairings(progress), winnersOf(progress)]).toEqual([[], winners]);
});

test('a knockout has no winner if both finalists are absent', () => {
  const progress = settle(settle(fieldOf('knockout', 4), favourite), () => 'neither');
  expect(winnersOf(progress)).toEqual([]);
  expect(standingsOf(progress).map(({ place }) => place)).toEqual([1, 1, 3, 3]);
});

test('a round robin breaks a tie head to head, and ranks the withdrawn last', () => {
  const progress = fieldOf('round-robin', 4);
  const winners = { '0-1': 1, '0-2': 0, '0-3': 0, '1-2': 1, '1-3': 3, '2-3': 2 };
  const resultOf = (pairing) => (winners[pairsOf([pairing])[0]] === pairing.first ? 'first' : 'second');
  for (let round = 0; round < 3; round++) settle(progress, resultOf);
  expect(standingsOf(progress).map(({ seed, tieBreaks }) => [seed, ...tieBreaks])).toEqual([
    [1, 1, 3, 2],
    [0, 0, 2, 2],
    [2, 1, 1, 1],
    [3, 0, 2, 1],
  ]);
  progress.entrants[1].withdrawn = true;
  expect(winnersOf(progress)).toEqual([0]);
});
