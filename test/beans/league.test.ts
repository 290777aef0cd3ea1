import fc from 'fast-check';
import { expect, test } from 'vitest';
import { difference, mean, rate } from '../../src/beans/league/statistics.js';
import { leagueMatches, leagueStandings } from '../../src/beans/league/table.js';

test.each([2, 5, 64])('each of %i meets every other once from each side, on each seed', (entrants) => {
  const matches = leagueMatches(entrants, 2);
  expect(matches).toHaveLength(2 * entrants * (entrants - 1));
  expect(new Set(matches.map((match) => JSON.stringify(match))).size).toBe(matches.length);
  expect(matches.filter(({ sides }) => sides[0] === sides[1])).toEqual([]);
});

test('standings go by points, then beans; a forfeit loses whatever its score; equals share a place', () => {
  const standings = leagueStandings(6, [
    { round: 0, sides: [0, 1], scores: [9, 0], forfeits: [true, false] },
    { round: 0, sides: [2, 3], scores: [4, 4] },
    { round: 0, sides: [4, 5], scores: [0, 0], forfeits: [true, true] },
  ]);
  expect(standings.map(({ entrant, place, points, lost }) => [entrant, place, points, lost])).toEqual([
    [1, 1, 1, 0],
    [2, 2, 0.5, 0],
    [3, 2, 0.5, 0],
    [0, 4, 0, 1],
    [4, 5, 0, 1],
    [5, 5, 0, 1],
  ]);
});

test('the order of the results does not matter, and each match gives one point', () => {
  const scores = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 12, maxLength: 12 });
  const property = fc.property(scores, (all) => {
    const results = leagueMatches(4).map((match, index) => ({ ...match, scores: all[index] }));
    const standings = leagueStandings(4, results);
    expect(leagueStandings(4, results.toReversed())).toEqual(standings);
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(12);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [2, 12.706],
  [6, 2.571],
  [10, 2.262],
  [30, 2.045],
])('the interval of a mean of %i uses Student’s %f', (count, quantile) => {
  const { interval } = mean(Array.from({ length: count }, (_, index) => (index % 2 ? 1 : -1)));
  expect(interval[1] * Math.sqrt(count - 1)).toBeCloseTo(quantile, 2);
});

test('a clean sweep leaves a doubt, and one seed gives no interval', () => {
  expect(rate(new Array(10).fill(1)).interval).toEqual([expect.closeTo(0.722, 3), 1]);
  expect([mean([3]).interval, rate([1]).interval]).toEqual([null, null]);
  expect(difference([9, 9, 9, 9, 9], [0, 0, 0, 0, 0]).verdict).toBe('too-few-seeds');
});

test('equal programs are told apart about once in twenty, and a steady lead is seen on uneven maps', () => {
  const scores = fc.sample(fc.noBias(fc.nat(100)), { numRuns: 40_000, seed: 1 });
  const verdicts = Array.from({ length: 2000 }, () => difference(scores.splice(0, 10), scores.splice(0, 10)).verdict);
  const mistaken = verdicts.filter((verdict) => verdict !== 'within-chance').length / verdicts.length;
  expect(Math.abs(mistaken - 0.05)).toBeLessThan(0.015);
  const [behind, ahead] = [
    [0, 500, 20, 300, 90, 700],
    [2, 503, 22, 304, 92, 703],
  ];
  expect([difference(ahead, behind).verdict, difference(behind, ahead).verdict]).toEqual(['better', 'worse']);
});
