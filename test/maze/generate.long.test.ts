import { describe, expect, test } from 'vitest';
import { rules } from '../../src/games/maze/rules/index.js';
import { SIZES } from '../../src/games/maze/rules/types.js';
import { setup, testMazes } from './promises.js';
import { careful, reckless, walk } from './walkers.js';

testMazes(150);

describe.each(SIZES)('a %s maze', (size) => {
  test('lets out a careful hero of 1 hit point, and often not a reckless one of 100', () => {
    const endings = (walker, hp) =>
      Array.from({ length: 25 }, (_, seed) => walk(rules, setup(size, seed, hp), walker).at(-1).ending);
    expect(new Set(endings(careful, 1))).toEqual(new Set(['escaped']));
    expect(endings(reckless, 100).filter((ending) => ending !== 'escaped').length).toBeGreaterThan(2);
  });
});
