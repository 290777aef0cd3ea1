import { expect, test } from 'vitest';
import { QUICK_LANGUAGES } from '../support/languages.js';
import { KITS, testPlayouts } from './playouts.js';

for (const [game, kit] of KITS) {
  test(`${game.id} reads no move in nonsense`, () => {
    expect(game.rules.parseMove('not a move')).toBeUndefined();
  });

  testPlayouts(game, kit, { seeds: ['quick'], stride: 41, languages: QUICK_LANGUAGES });
}
