import { describe, expect, test } from 'vitest';
import { computer } from '../../src/games/blox/computer/index.js';
import { Random } from '../../src/sdk/random.js';
import { at, expectLegalToTheEnd, OPENINGS, playout } from './playouts.js';

describe.each(computer.levels)('%s', (level) => {
  test.each(Object.keys(OPENINGS))('plays only legal moves to the end: %s', (name) => expectLegalToTheEnd(level, name));

  test('repeats its move from the same view and seed, whatever it thought about in between', () => {
    const views = [...playout({ phases: 2 }, 'repeat', at('normal', 1))].map(({ view }) => view);
    const choose = (view) => at(level, 0.005)(view, new Random('again'));
    expect(views.toReversed().map(choose).reverse()).toEqual(views.map(choose));
  });
});
