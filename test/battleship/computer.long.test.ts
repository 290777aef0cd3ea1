import { describe, expect, it } from 'vitest';
import { sink } from '../../bench/suites/battleship.js';
import { chancesOf } from '../../src/games/battleship/computer/chances.js';
import { FLEET, positionsOf, randomFleet, SQUARES } from '../../src/games/battleship/rules/fleet.js';
import type { Shot } from '../../src/games/battleship/rules/types.js';
import { Random } from '../../src/sdk/random.js';
import { hit, miss, PACKED, sunk } from './shots.js';

describe('hard', () => {
  /** Replays the shots against every fleet that avoids the misses. */
  function bruteForce(shots: Shot[]) {
    const answers = (ship) => {
      const taken = shots.filter(({ at }) => ship.includes(at));
      return taken.every(({ answer, length = ship.length }, index) =>
        index === ship.length - 1 ? answer === 'sunk' && length === ship.length : answer === 'hit',
      );
    };
    const options = FLEET.map((length) => positionsOf(length).filter(answers));
    const hits = shots.filter(({ answer }) => answer !== 'miss').map(({ at }) => at);
    const counts = SQUARES.map(() => 0);
    let fleets = 0;
    const place = (index, squares) => {
      const room = FLEET.slice(index).reduce((sum, length) => sum + length, 0);
      if (hits.filter((at) => !squares.includes(at)).length > room) return;
      if (index === FLEET.length) {
        fleets++;
        for (const square of squares) counts[square]++;
        return;
      }
      for (const ship of options[index]) {
        if (!ship.some((square) => squares.includes(square))) place(index + 1, [...squares, ...ship]);
      }
    };
    place(0, []);
    return counts.map((count) => count / fleets);
  }

  function largestError(shots: Shot[]) {
    const { damaged, hidden } = chancesOf(shots, 100);
    const errors = bruteForce(shots).map((exact, square) =>
      shots.some(({ at }) => at === square)
        ? 0
        : Math.abs(exact - hidden.reduce((sum, grid) => sum + grid[square], damaged[square])),
    );
    return Math.max(...errors);
  }

  it.each([true, false])('agrees with brute force once three ships are sunk (named: %s)', (named) => {
    for (const seed of ['a', 'b', 'c', 'packed']) {
      const fleet = seed === 'packed' ? PACKED : randomFleet(new Random(seed));
      const shots = sink(fleet, 'normal', named, new Random(seed, 'aim'));
      const [, , third, fourth] = shots.flatMap(({ answer }, turn) => (answer === 'sunk' ? [turn] : []));
      for (const turns of [third + 1, fourth]) expect(largestError(shots.slice(0, turns))).toBeLessThan(1e-9);
    }
  });

  it('is close to brute force with four ships hidden in half of the grid', () => {
    const misses = [...SQUARES.slice(50), 3, 16, 22, 28, 35, 41].map(miss);
    expect(largestError([...misses, hit(0), sunk(1, 2)])).toBeLessThan(0.04);
  });
});
