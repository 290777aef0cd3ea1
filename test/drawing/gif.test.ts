import { expect, test } from 'vitest';
import { encodeGif } from '../../src/drawing/encode/gif.js';
import { fillBox } from '../../src/drawing/shapes.js';
import { COLOURS } from '../../src/drawing/theme.js';
import { Random } from '../../src/sdk/random.js';
import { playGif } from '../jobs/film.js';

const PLENTY = 10_000_000;

function frame(width, height, paint, delayMs = 100) {
  return { picture: () => ({ width, height, paint }), delayMs };
}

function flat(width, height, colour, delayMs) {
  return frame(width, height, (context) => fillBox(context, { x: 0, y: 0, width, height }, colour), delayMs);
}

/** Hundreds of colours, under a flat corner. */
function noise(seed, corner) {
  return frame(96, 96, (context) => {
    const random = new Random(`${seed}`);
    for (let at = 0; at < 24 * 24; at++) {
      const colour = `rgb(${random.below(256)},${random.below(256)},${random.below(256)})`;
      fillBox(context, { x: (at % 24) * 4, y: Math.floor(at / 24) * 4, width: 4, height: 4 }, colour);
    }
    fillBox(context, { x: 0, y: 0, width: 32, height: 32 }, corner);
  });
}

const corners = Array.from({ length: 12 }, (_, index) => `#${(16 + index * 20).toString(16)}3456`);
const noisy = corners.map((corner, index) => noise(index, corner));

test('frames keep their order, exact colours and delays, and the film loops', async () => {
  const film = playGif(
    await encodeGif([flat(9, 5, '#123456', 1500), flat(9, 5, '#000000', 70), flat(9, 5, '#000000', 3000)], PLENTY),
  );
  expect(film).toMatchObject({ width: 9, height: 5, loops: true });
  expect(film.frames.map(({ at, delayMs }) => [at(8, 4), delayMs])).toEqual([
    ['#123456', 1500],
    ['#000000', 70],
    ['#000000', 3000],
  ]);
});

test('a smaller frame stands at the bottom centre, and hides the one before', async () => {
  const { width, height, frames } = playGif(
    await encodeGif([flat(10, 30, '#ff0000'), flat(30, 10, '#0000ff')], PLENTY),
  );
  expect([width, height]).toEqual([30, 30]);
  expect([frames[0].at(9, 0), frames[0].at(10, 0)]).toEqual([COLOURS.ground, '#ff0000']);
  expect([frames[1].at(15, 19), frames[1].at(15, 20)]).toEqual([COLOURS.ground, '#0000ff']);
});

test('what does not change neither flickers nor takes room', async () => {
  const still = corners.map((corner) => noise('same', corner));
  const gif = await encodeGif(still, PLENTY);
  const { frames } = playGif(gif);
  expect(frames.map(({ at }) => at(5, 5))).toEqual(corners);
  const belowCorner = ({ bytes }) => bytes.toString('hex', 32 * 96 * 4);
  expect(new Set(frames.map(belowCorner)).size).toBe(1);
  expect(gif.length).toBeLessThan(2 * (await encodeGif(still.slice(0, 1), PLENTY)).length);
});

test('as the limit falls the film shrinks, then loses frames, but never its first or last', async () => {
  const versions = [];
  let limit = PLENTY;
  for (let gif = await encodeGif(noisy, limit); gif; gif = await encodeGif(noisy, limit)) {
    expect(gif.length).toBeLessThanOrEqual(limit);
    const { width, frames } = playGif(gif);
    expect([frames[0].at(1, 1), frames.at(-1).at(1, 1)]).toEqual([corners[0], corners.at(-1)]);
    versions.push(`${width} px × ${frames.length}`);
    limit = gif.length - 1;
  }
  expect(versions[0]).toBe('96 px × 12');
  expect(versions).toEqual(expect.arrayContaining(['48 px × 12', '48 px × 7', '48 px × 2']));
  expect(versions.at(-1)).toBe('12 px × 2');
});

test('a film of exactly the limit is kept whole', async () => {
  const gif = await encodeGif(noisy, PLENTY);
  expect((await encodeGif(noisy, gif.length)).equals(gif)).toBe(true);
});

test('one frame is a film, and none is a mistake', async () => {
  expect(playGif(await encodeGif([flat(4, 4, '#ffffff')], PLENTY)).frames).toHaveLength(1);
  await expect(encodeGif([], PLENTY)).rejects.toThrow('at least one frame');
});

test('a shrunken film shows no seams between squares', async () => {
  const stripes = frame(96, 96, (context) => {
    for (let y = 0; y < 96; y += 3) fillBox(context, { x: 0, y, width: 96, height: 3 }, '#ffffff');
  });
  const { width, frames } = playGif(await encodeGif([stripes], (await encodeGif([stripes], PLENTY)).length - 1));
  expect(width).toBe(72);
  expect(new Set(Array.from({ length: 60 }, (_, y) => frames[0].at(30, y + 5)))).toEqual(new Set(['#ffffff']));
});
