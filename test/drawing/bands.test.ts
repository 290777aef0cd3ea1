import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playBlox } from '../../bench/blox-games.js';
import { createCanvas } from '../../src/drawing/backend.js';
import { encodePng } from '../../src/drawing/encode/png.js';
import { compressBand, pngFile } from '../../src/drawing/encode/png-file.js';
import { rasterize } from '../../src/drawing/picture.js';
import { drawArrow, drawDisc, fillBox, fillPolygon, outlineBox } from '../../src/drawing/shapes.js';
import { withoutCaches } from '../../src/drawing/sprites.js';
import { pictures } from '../../src/games/blox/pictures/index.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { GAMES } from '../../src/games/index.js';
import { decode } from './pixels.js';

const whole = { x: 0, y: 0, width: 41, height: 130 };
const on = (paint) => ({
  ...whole,
  paint(context) {
    fillBox(context, whole, '#102030');
    paint(context);
  },
});
const gapOf = async (picture, owner) =>
  largestGap(
    await decode(await encodePng(picture, owner)),
    withoutCaches(() => rasterize(picture)),
  );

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

const SHAPES = [
  (context) => fillBox(context, { x: 0, y: 0, width: 16, height: 40 }, '#ffcc00'),
  (context) => fillBox(context, { x: 0, y: 0, width: 16, height: 16 }, '#ffcc00', 7),
  (context) => fillBox(context, { x: 0, y: 0, width: 16, height: 16 }, '#ffffff'),
  (context) => outlineBox(context, { x: 0, y: 0, width: 16, height: 16 }, '#ffcc00', 7, 3),
  (context) => drawDisc(context, 0, 0, 9, '#ffffff88'),
  (context) => drawArrow(context, { x: 0, y: 0 }, { x: 20, y: 25 }, '#ffffff', 4),
  (context) => {
    fillPolygon(context, '#ffcc00', [0, 0], [20, 5], [0, 10]);
    context.lineWidth = 5;
    context.stroke();
  },
  (context) => {
    fillPolygon(context, '#ffcc00', [0, 0], [20, 5], [0, 30]);
    context.clip();
    context.globalAlpha = 0.5;
    fillBox(context, { x: -9999, y: 8, width: 99_999, height: 99_999 }, '#ffffff');
  },
];

test('shapes may be turned, scaled, clipped and cross bands and edges, and earlier pictures leave no trace', async () => {
  const drawing = fc.record({
    shape: fc.constantFrom(...SHAPES),
    x: fc.integer({ min: -40, max: 90 }).map((half) => half / 2),
    y: fc.integer({ min: -20, max: 135 }),
    angle: fc.constantFrom(0, 0, 1),
    wider: fc.constantFrom(1, 1, 2),
  });
  const property = fc.asyncProperty(fc.array(drawing, { maxLength: 4 }), async (drawings) => {
    const picture = on((context) => {
      for (const { shape, x, y, angle, wider } of drawings) {
        context.save();
        context.translate(x, y);
        context.rotate(angle);
        context.scale(wider, 1);
        shape(context);
        context.restore();
      }
    });
    expect(await gapOf(picture, 'shapes')).toBeLessThan(64);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('flat colours stay exact when the palette fills, and another owner is untouched', async () => {
  const flat = (colour) => on((context) => fillBox(context, { x: 5, y: 5, width: 20, height: 20 }, colour));
  const before = await encodePng(flat('#abcdef'), 'modest');
  for (let step = 0; step < 300; step++) {
    const colour = `#${(0x100000 + step * 40_009).toString(16)}`;
    expect((await decode(await encodePng(flat(colour), 'lavish'))).at(9, 9)).toBe(colour);
  }
  expect((await encodePng(flat('#abcdef'), 'modest')).equals(before)).toBe(true);
});

test('a picture that copies from a canvas is encoded with nothing missing', async () => {
  const canvas = createCanvas(10, 10);
  for (const colour of ['#ff0000', '#00ff00']) {
    fillBox(canvas.getContext('2d'), whole, colour);
    const png = await encodePng(
      on((context) => context.drawImage(canvas, 0, 0)),
      'copies',
    );
    expect((await decode(png)).count(colour)).toBe(100);
  }
});

test('one palette serves each game’s help picture', async () => {
  for (const game of GAMES) expect(await gapOf(game.pictures.help('fr').picture, `help ${game.id}`)).toBeLessThan(64);
});

test('Blox’s palette has a colour for every pixel of a game', async () => {
  const { turns } = playBlox('inks');
  for (const [index, { after }] of turns.filter(({ after }, turn) => turn % 25 === 0 || after.over).entries()) {
    const view = rules.view({ ...after, quiet: index * 15 }, [0, 1, 'spectator'][index % 3]);
    const picture = pictures.draw(view, { language: 'fr', names: ['Zoë', 'Bob'], outcome: rules.outcome(after) });
    expect(largestGap(await decode(await encodePng(picture, 'blox')), rasterize(picture))).toBeLessThan(48);
  }
});
