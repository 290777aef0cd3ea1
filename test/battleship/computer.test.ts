import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sink } from '../../bench/suites/battleship.js';
import { chancesOf } from '../../src/games/battleship/computer/chances.js';
import { aim } from '../../src/games/battleship/computer/index.js';
import { randomFleet, SQUARES } from '../../src/games/battleship/rules/fleet.js';
import type { Shot } from '../../src/games/battleship/rules/types.js';
import { Random } from '../../src/sdk/random.js';
import { hit, miss, PACKED, sunk } from './shots.js';

/** Every square that the level may choose next. */
function choices(level, shots: Shot[], effort = 1) {
  const squares = SQUARES.map((seed) => aim(level, shots, new Random('choices', seed), effort));
  return [...new Set(squares)].sort((one, other) => one - other);
}

describe.each(['easy', 'normal', 'hard'] as const)('%s', (level) => {
  it('sinks any fleet without firing twice at a square', () => {
    fc.assert(
      fc.property(fc.string(), fc.boolean(), fc.boolean(), (seed, named, packed) => {
        const fleet = packed ? PACKED : randomFleet(new Random(seed));
        const shots = sink(fleet, level, named, new Random(seed, 'aim'));
        expect(new Set(shots.map(({ at }) => at)).size).toBe(shots.length);
        expect(shots.filter(({ answer }) => answer === 'sunk')).toHaveLength(5);
      }),
      { numRuns: 20, seed: 1 },
    );
  });

  it('repeats a game from its seed, and varies with another', () => {
    const play = (seed) => sink(PACKED, level, false, new Random(seed));
    expect(play('a')).toEqual(play('a'));
    expect(new Set(['a', 'b', 'c'].map((seed) => JSON.stringify(play(seed)))).size).toBeGreaterThan(1);
  });

  it('finds the last square even when no fleet fits the answers', () => {
    expect(choices(level, SQUARES.filter((at) => at !== 37).map(miss))).toEqual([37]);
  });
});

describe('easy', () => {
  it.each([
    ['tries the squares around a hit', [hit(44)], [34, 43, 45, 54]],
    ['stays on the grid in a corner', [hit(0)], [1, 10]],
    ['does not wrap round an edge', [hit(49)], [39, 48, 59]],
    ['follows a line both ways', [hit(44), hit(45)], [43, 46]],
    ['goes on from a first hit on an end', [hit(44), miss(43), hit(45)], [46]],
    ['turns back at a miss', [hit(44), hit(45), miss(46)], [43]],
    ['turns back at the edge', [hit(48), hit(49)], [47]],
    ['leaves a line that crosses touching ships', [hit(44), hit(45), miss(46), miss(43)], [34, 54]],
    ['returns to the second of two touching ships', [hit(44), hit(45), miss(46), miss(43), sunk(54)], [35, 55]],
    ['returns to a hit beyond a named ship that sank', [hit(44), hit(45), sunk(46, 2)], [34, 43, 54]],
  ])('%s', (_, shots, expected) => {
    expect(choices('easy', shots)).toEqual(expected);
  });

  it('fires at random again after a sinking', () => {
    expect(choices('easy', [hit(44), sunk(45)]).length).toBeGreaterThan(50);
  });
});

it('normal hunts on one colour', () => {
  const colours = choices('normal', [miss(1)]).map((square) => (Math.floor(square / 10) + square) % 2);
  expect(new Set(colours)).toEqual(new Set([1]));
});

describe('hard', () => {
  it('reads the order of shots', () => {
    const walls = [10, 11, 12].map(miss);
    const beyond = (shots) => chancesOf([...walls, ...shots], 1).damaged[3];
    expect(beyond([hit(0), hit(2), sunk(1)])).toBeLessThan(0.9);
    expect(beyond([hit(0), sunk(1), hit(2)])).toBeCloseTo(1);
  });

  it('still follows a line at the least effort', () => {
    expect(choices('hard', [hit(0), hit(1)], 0.001)).toEqual([2]);
  });
});
