import assert from 'node:assert/strict';
import { describe, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/text.js';
import { assertFits } from './limits.js';
import { KITS, testPlayouts } from './playouts.js';

for (const [game, kit] of KITS) {
  const { rules, words } = game;
  const universe = new Map(kit.allMoves.map((move) => [rules.makeMove(move), move]));

  describe(game.id, () => {
    test('every move has a short form of its own, which reads back', () => {
      assert.equal(universe.size, kit.allMoves.length);
      for (const [text, move] of universe) {
        assert.match(text, /^[^:]{1,40}$/);
        assert.deepEqual(rules.parseMove(text), move);
      }
      assert.equal(rules.parseMove('not a move'), undefined);
    });

    test.each(LANGUAGES)('the title, help and terms fit, in %s', (language) => {
      assertFits(words.title(language), 100);
      assertFits(words.help(language), 1900);
      for (const options of Object.values(kit.options)) {
        for (const term of words.terms(options, language)) assertFits(term, 200);
      }
    });
  });

  testPlayouts(game, kit, { seeds: ['quick'], stride: 41 });
}
