import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { points } from '../../src/games/points/index.js';
import { decode } from '../drawing/pixels.js';
import { playOut } from './positions.js';

const { rules, pictures } = points;
const scene = { language: 'en', names: ['Ann', 'Bob'] };
const png = (state, viewer, more = {}) =>
  encodePng(pictures.draw(rules.view(state, viewer), { ...scene, ...more }), 'points');

export function testPicturesIn(languages) {
  test.each(languages)('the first, last and help pictures are opaque, in %s', async (language) => {
    const states = playOut('pictures', (view) => rules.legalMoves(view)[0]);
    const more = (state) => ({ language, names: ['W'.repeat(32), 'é'], outcome: rules.outcome(state) });
    const files = [await encodePng(pictures.help(language).picture)];
    for (const state of [states[0], states.at(-1)]) files.push(await png(state, 0, more(state)));
    for (const file of files) {
      const { bytes } = await decode(file);
      expect(bytes.every((value, index) => index % 4 < 3 || value === 255)).toBe(true);
    }
  });
}
