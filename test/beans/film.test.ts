import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HEIGHT, MAX_WATER, SEA_LEVEL } from '../../src/beans/engine/constants.js';
import { chartPicture } from '../../src/beans/engine/film/chart.js';
import { captureFrame, isFilmed, Surface } from '../../src/beans/engine/film/frame.js';
import { helpPicture } from '../../src/beans/engine/film/help.js';
import { drawPictures } from '../../src/beans/engine/film/index.js';
import { shotsOf, withoutPuddles } from '../../src/beans/engine/film/scene.js';
import { Cube, cellAt, NONE } from '../../src/beans/engine/world.js';
import { rasterize } from '../../src/drawing/picture.js';
import { COLOURS, seatStyle } from '../../src/drawing/theme.js';
import { playGif } from '../jobs/film.js';

const SIDE = 12;
const GROUND = 8;

/** Flat sand, with a well and a sphere for each people. */
function plain(scores = [0, 0], turn = 0) {
  const cells = SIDE * SIDE * HEIGHT;
  const world = {
    seed: 'film',
    side: SIDE,
    peoples: scores.length,
    turn,
    cubes: Uint8Array.from({ length: cells }, (_, cell) => (cell % HEIGHT <= GROUND ? Cube.SAND : Cube.EMPTY)),
    water: new Uint8Array(cells),
    growth: new Int8Array(cells).fill(NONE),
    sower: new Int8Array(cells).fill(NONE),
    spheres: scores.map((_, people) => ({ people, id: 0, cell: cellAt({ side: SIDE }, people, 9, 12) })),
    wells: scores.map((beans, people) => ({ x: 2 * people, y: 5, top: GROUND, owner: beans ? people : NONE, beans })),
  };
  for (const { cell } of world.spheres) world.cubes[cell] = Cube.SPHERE;
  return world;
}

function footage(last, changes = {}) {
  const none = last.map(() => 0);
  return {
    frames: [plain(none, 0), plain(none, 1), plain(last, 2)].map(captureFrame),
    scores: [none, last],
    labels: last.map((_, people) => `Program ${people}`),
    seed: 'film',
    language: 'en',
    maxBytes: 8_000_000,
    ...changes,
  };
}

const pixelsOf = (picture) => Buffer.from(rasterize(picture).bytes);

test('any match is filmed from its start to its end, in at most 126 frames', () => {
  const filmed = (turns) => Array.from({ length: turns + 1 }, (_, turn) => turn).filter((at) => isFilmed(at, turns));
  expect(filmed(1)).toEqual([0, 1]);
  expect(filmed(1000)).toHaveLength(126);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5000 }), (turns) => {
      const kept = filmed(turns);
      expect([kept[0], kept.at(-1)]).toEqual([0, turns]);
      expect(kept.length).toBeLessThanOrEqual(126);
    }),
    { seed: 1 },
  );
});

test('a frame shows the top of each column, under the spheres', () => {
  const world = plain();
  const top = (x) => cellAt(world, x, 0, GROUND);
  world.cubes[top(0)] = Cube.ROCK;
  for (const x of [1, 2, 3]) world.cubes[top(x)] = Cube.COTTON;
  world.growth[top(2)] = 7;
  world.growth[top(3)] = 0;
  world.water[top(4) + 1] = MAX_WATER;
  world.cubes.fill(Cube.EMPTY, cellAt(world, 5, 0, 3), top(5) + 1);
  world.water.fill(MAX_WATER, cellAt(world, 5, 0, 3), cellAt(world, 5, 0, SEA_LEVEL + 1));
  const { surfaces, heights, spheres } = captureFrame(world);
  const { ROCK, COTTON, GROWING, RIPE, WATER, SAND } = Surface;
  expect([...surfaces.subarray(0, 7)]).toEqual([ROCK, COTTON, GROWING, RIPE, WATER, WATER, SAND]);
  expect([heights[5], heights[9 * SIDE]]).toEqual([2, GROUND]);
  expect(spheres[1]).toEqual({ people: 1, x: 1, y: 9 });
});

test('a shower does not change the land', () => {
  const wet = plain();
  for (let column = 0; column < SIDE * SIDE; column++) wet.water[column * HEIGHT + GROUND + 1] = 42;
  expect(captureFrame(wet)).toEqual(captureFrame(plain()));
});

test('a pond shows when it lasts, and a puddle never does', () => {
  const shown = (weather) => {
    const frames = [...weather].map((mark) => {
      const world = plain();
      world.water[GROUND + 1] = mark === '~' ? MAX_WATER : 0;
      return captureFrame(world);
    });
    return withoutPuddles(frames)
      .map(({ surfaces }) => (surfaces[0] === Surface.WATER ? '~' : '.'))
      .join('');
  };
  expect(shown('.~~..~~~~.~')).toBe('...........');
  expect(shown('.~.~~~~~~~.')).toBe('...~~~~~~~.');
});

test('a frame is plain data that the match no longer changes', () => {
  const world = plain([3, 1]);
  const frame = captureFrame(world);
  const copy = structuredClone(frame);
  world.wells[0].beans++;
  world.spheres[0].cell = 0;
  world.cubes.fill(Cube.ROCK);
  expect(frame).toEqual(copy);
});

test('a picture does not depend on those painted before it', () => {
  const dug = plain([1, 0], 1);
  dug.cubes[cellAt(dug, 8, 2, GROUND)] = Cube.EMPTY;
  const shots = () => shotsOf([plain(), dug].map(captureFrame), ['One', 'Two'], 'en');
  const [first, second] = shots();
  pixelsOf(first.picture());
  expect(pixelsOf(second.picture()).equals(pixelsOf(shots()[1].picture()))).toBe(true);
});

test.each([
  [[2, 9], [1]],
  [
    [0, 0],
    [0, 1],
  ],
  [
    [5, 1, 5, 0, 2, 3],
    [0, 2],
  ],
])('the film of %j holds on its end, where the panels of %j light up', async (scores, winners) => {
  const { width, frames } = playGif((await drawPictures(footage(scores))).film);
  expect(width).toBe(720);
  expect(frames.map(({ delayMs }) => delayMs)).toEqual([1000, 200, 4000]);
  const panel = (frame, people) => frame.at(200 + (people % 2) * 352, 18 + Math.floor(people / 2) * 56);
  scores.forEach((_, people) => {
    expect(panel(frames[1], people)).toBe(COLOURS.panel);
    expect(panel(frames[2], people)).toBe(winners.includes(people) ? seatStyle(people).colour : COLOURS.panel);
  });
});

test('the film shrinks to fit beside the chart, and then gives way to it', async () => {
  const whole = await drawPictures(footage([2, 9]));
  const maxBytes = whole.chart.length + whole.film.length - 1;
  const tight = await drawPictures(footage([2, 9], { maxBytes }));
  expect(tight.chart.length + tight.film.length).toBeLessThanOrEqual(maxBytes);
  expect(await drawPictures(footage([2, 9], { maxBytes: whole.chart.length }))).toEqual({ chart: whole.chart });
});

test('a name that the font lacks becomes the seat’s letter', async () => {
  const chartOf = async (labels) => (await drawPictures(footage([2, 9], { labels, language: 'fr' }))).chart;
  expect((await chartOf(['豆の木', '\u202e'])).equals(await chartOf(['Peuple A', 'Peuple B']))).toBe(true);
});

test.each([0, 7, 12_345])('six long names that all score %i each have a label inside the chart', (score) => {
  const chart = (names) => chartPicture([Array(6).fill(score)], names, 'film', 'en');
  const picture = chart(Array(6).fill('W'.repeat(32)));
  const { bytes, order } = rasterize(picture);
  const pixels = Buffer.from(bytes);
  const bytesOf = (colour) => {
    const rgb = Buffer.from(colour.slice(1), 'hex');
    return order === 'rgba' ? rgb : rgb.reverse();
  };
  for (let people = 0; people < 6; people++) expect(pixels.includes(bytesOf(seatStyle(people).colour))).toBe(true);
  for (let y = 1; y <= picture.height; y++) {
    const edge = (y * picture.width - 10) * 4;
    expect(pixels.subarray(edge, edge + 3).equals(bytesOf(COLOURS.ground))).toBe(true);
  }
});

test('the help picture and its description speak each language', () => {
  const [en, fr] = [helpPicture('en'), helpPicture('fr')];
  expect(en.altText).toContain('wells');
  expect(fr.altText).toContain('puits');
  expect(pixelsOf(en.picture).equals(pixelsOf(fr.picture))).toBe(false);
});
