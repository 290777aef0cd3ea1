import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playBlox } from '../../bench/blox-games.js';
import { BandEncoder } from '../../src/drawing/encode/bands.js';
import { compressBand, encodePng, pngFile } from '../../src/drawing/encode/png.js';
import { rasterize } from '../../src/drawing/picture.js';
import { fillBox, stampBox } from '../../src/drawing/shapes.js';
import { pictures } from '../../src/games/blox/pictures/index.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { decode } from './pixels.js';

const PAIRS = [['#102030', '#ffcc00']];
const whole = { x: 0, y: 0, width: 41, height: 30 };

function inflated(png) {
  const parts = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return inflateSync(Buffer.concat(parts));
}

function largestGap(image, { bytes, order }) {
  let largest = 0;
  for (let at = 0; at < bytes.length; at += 4) {
    for (let channel = 0; channel < 3; channel++) {
      largest = Math.max(
        largest,
        Math.abs(image.bytes[at + channel] - bytes[at + (order === 'rgba' ? channel : 2 - channel)]),
      );
    }
  }
  return largest;
}

test('bands join into one stream whose checksum zlib accepts', () => {
  const band = fc.oneof(
    fc.uint8Array(),
    fc.nat(99_999).map((length) => new Uint8Array(length).fill(255)),
  );
  const property = fc.property(fc.array(band), (bands) => {
    expect(inflated(pngFile(1, 1, new Uint8Array(3), bands.map(compressBand))).equals(Buffer.concat(bands))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('stamps may cross bands and edges, and earlier pictures leave no trace', async () => {
  const used = new BandEncoder(PAIRS);
  const place = fc.integer({ min: -20, max: 45 });
  const property = fc.asyncProperty(fc.array(fc.record({ x: place, y: place }), { maxLength: 3 }), async (points) => {
    const paint = (context) => {
      stampBox(context, whole, '#102030');
      for (const point of points) stampBox(context, { ...point, width: 16, height: 16 }, '#ffcc00', 7);
    };
    const encode = (encoder) => encoder.encode({ ...whole, paint }, [10, 20, 99]);
    const png = encode(used);
    expect(png.equals(encode(new BandEncoder(PAIRS)))).toBe(true);
    expect(largestGap(await decode(png), rasterize({ ...whole, paint }))).toBeLessThan(24);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a picture that draws anything but stamps fails, and is never encoded with a part missing', () => {
  const paint = (context) => fillBox(context, whole, '#102030');
  expect(() => new BandEncoder(PAIRS).encode({ ...whole, paint }, [])).toThrow('fillRect');
});

test('Blox’s palette has a colour for every pixel of a game', async () => {
  const { turns } = playBlox('inks');
  for (const [index, { after }] of turns.filter(({ after }, turn) => turn % 25 === 0 || after.over).entries()) {
    const view = rules.view({ ...after, quiet: index * 15 }, [0, 1, 'spectator'][index % 3]);
    const picture = pictures.draw(view, { language: 'fr', names: ['Zoë', 'Bob'], outcome: rules.outcome(after) });
    expect(largestGap(await decode(await encodePng(picture)), rasterize(picture))).toBeLessThan(48);
  }
});
