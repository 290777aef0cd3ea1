import { expect, test } from 'vitest';
import { hasGlyph } from '../../src/drawing/font.js';
import { FILES, nodesOf, referencesOf } from './folders.js';
import { CALLS } from './source.js';

const DRAWS = /\/(pictures|film|standard-review|messages\/profile|messages\/standings)\/|picture-words/;
/** These reach a picture from other code too, such as a name that it is handed. */
const DRAWN = /^(picture-|film-|rules-picture-|card-|level-|tutor|computer-name|booking-house|title|\w*-?finals?$)/;
const NOT_DRAWN = /\balt\b|^csv-/;

function pictureIds({ folder, ids, patterns }) {
  const calls = CALLS.filter((call) => call.folder === folder && DRAWS.test(call.path));
  const asked = (id) => calls.some((call) => call.ids.includes(id) || call.templates.some((each) => each.test(id)));
  return ids
    .filter((id) => (DRAWN.test(id) || id.endsWith('.short') || asked(id)) && !NOT_DRAWN.test(id))
    .flatMap((id) => [id, ...referencesOf(patterns.get(id))]);
}

test('the font has every letter of the words in pictures, in every language', () => {
  const drawn = FILES.flatMap((file) =>
    pictureIds(file).map((id) => {
      const parts = ['TextElement', 'StringLiteral'].flatMap((type) => nodesOf(file.patterns.get(id), type));
      return { where: `${file.path} ${id}`, words: parts.map(({ value }) => value).join('') };
    }),
  );
  const missing = drawn.flatMap(({ where, words }) =>
    [...words].filter((letter) => letter !== '\n' && !hasGlyph(letter)).map((letter) => `${letter} in ${where}`),
  );
  expect(missing).toEqual([]);
  expect(drawn.map(({ words }) => words)).toEqual(expect.arrayContaining(['Abreißen', 'Viertelfinale', 'Wächst']));
});
