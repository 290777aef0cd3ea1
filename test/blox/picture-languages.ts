import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { hasGlyph } from '../../src/drawing/font.js';
import { COLOURS } from '../../src/drawing/theme.js';
import { pictures } from '../../src/games/blox/pictures/index.js';
import { decode } from '../drawing/pixels.js';
import { textsOf } from './texts.js';

export function testPicturesIn(languages) {
  test.each(languages)(
    'the help in %s has a picture, alt text that Discord takes, and only drawable words',
    async (language) => {
      const { picture, altText } = pictures.help(language);
      expect((await decode(await encodePng(picture))).count(COLOURS.gold)).toBeGreaterThan(1000);
      expect(altText.length).toBeLessThanOrEqual(1024);
      const words = textsOf(language, /^picture-/).join('');
      expect([...words].filter((letter) => !hasGlyph(letter))).toEqual([]);
    },
  );
}
