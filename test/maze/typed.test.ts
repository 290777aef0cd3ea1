import { expect, test } from 'vitest';
import { go } from '../../src/games/maze/rules/index.js';
import { DIRECTIONS } from '../../src/games/maze/rules/types.js';
import { text } from '../../src/games/maze/text.js';
import { readMove } from '../../src/games/maze/typed.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { accept } from '../../src/result.js';
import { listedDirections, typedWords } from '../../src/sdk/wording.js';

test.each(LANGUAGES)('no word for a direction in %s is taken as another, or as a filler', (language) => {
  for (const [word, direction] of listedDirections(language)) {
    expect(readMove(word, language), word).toEqual(accept(go(direction)));
  }
});

test.each(LANGUAGES)('the directions that are suggested in %s can be typed', (language) => {
  for (const direction of DIRECTIONS) {
    expect(readMove(text(language, `bearing-${direction}`))).toEqual(accept(go(direction)));
  }
});

test('a translator may list words with capitals and accents, on several lines', () => {
  expect(typedWords({ en: 's south', de: 'Süd\nSüden' })).toEqual(['s', 'south', 'sud', 'sued', 'suden', 'sueden']);
});
