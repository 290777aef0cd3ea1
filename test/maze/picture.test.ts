import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { COLOURS } from '../../src/drawing/theme.js';
import { maze } from '../../src/games/maze/index.js';
import { MONSTER, TRAP_FLOOR } from '../../src/games/maze/pictures/icons.js';
import { SIZES } from '../../src/games/maze/rules/types.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { Random } from '../../src/sdk/random.js';
import { decode } from '../drawing/pixels.js';
import { after, shown } from './example.js';
import { careful, walk } from './walkers.js';

const drawn = async (state, language) => decode(await encodePng(maze.pictures.draw(...shown(state, language)), 'maze'));

/** How many of every fourth pixel of the map have this colour. */
function onMap(picture, colour) {
  let count = 0;
  for (let y = 200; y < 796; y += 2) for (let x = 14; x < 706; x += 2) count += picture.at(x, y) === colour;
  return count;
}

test('the map marks one-way doors from the start, and monsters, traps and the exit only at the end', async () => {
  const marks = async (state) => {
    const picture = await drawn(state);
    return [COLOURS.gold, MONSTER, TRAP_FLOOR, COLOURS.good].map((colour) => onMap(picture, colour) > 0);
  };
  expect(await marks(after(''))).toEqual([true, false, false, false]);
  expect(await marks(after('s'))).toEqual([true, true, true, true]);
  expect(await marks(after('s', { daily: true }))).toEqual([true, false, true, false]);
});

test.each(SIZES)('a %s maze starts in the middle, fills in, and stays inside its frame', async (size) => {
  const states = walk(maze.rules, maze.rules.setup({ size, hp: 100, daily: false }, new Random(size)), careful);
  const pictures = await Promise.all([states[0], states.at(-2), states.at(-1)].map((state) => drawn(state, 'fr')));
  expect(pictures[0].at(360, 498)).toBe('#1668d6');
  expect(onMap(pictures[1], COLOURS.paper)).toBeGreaterThan(onMap(pictures[0], COLOURS.paper));
  for (const picture of pictures) {
    expect([picture.width, picture.height]).toEqual([720, 900]);
    const margins = Array.from({ length: 600 }, (_, y) => [picture.at(10, 198 + y), picture.at(709, 198 + y)]);
    expect(new Set(margins.flat())).toEqual(new Set([COLOURS.ground]));
  }
});

test('the alt text gives the position', () => {
  expect(maze.words.altText(...shown(after('eee')))).toBe(
    'Small maze. Ann goes east. 60 hit points · 3 steps. The hero is 3 rooms east of the entrance. The exit lies to the north-east. All is quiet. Open: west. Will lock behind: north. Locked: south, east. Rooms visited: 4.',
  );
});

test.each(LANGUAGES)('the help picture shows a monster and a trap, in %s', async (language) => {
  const { picture, altText } = maze.pictures.help(language);
  const pixels = await decode(await encodePng(picture));
  expect(Math.min(onMap(pixels, MONSTER), onMap(pixels, TRAP_FLOOR))).toBeGreaterThan(100);
  expect(altText).toContain('40');
});
