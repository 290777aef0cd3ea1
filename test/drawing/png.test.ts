import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { fillBox } from '../../src/drawing/shapes.js';
import { around, stamp, withoutCaches } from '../../src/drawing/sprites.js';
import { decode } from './pixels.js';

const whole = { x: 0, y: 0, width: 20, height: 20 };
const flat = (colour) => ({ ...whole, paint: (context) => fillBox(context, whole, colour) });

test('pictures encoded at once do not mix', async () => {
  const colours = ['#ff0000', '#00ff00', '#0000ff'];
  const images = await Promise.all(colours.map((colour) => encodePng(flat(colour)).then(decode)));
  expect(images.map((image) => image.at(9, 9))).toEqual(colours);
});

test('a painter that throws does not spoil the next picture', async () => {
  const paint = (context) => {
    context.translate(50, 50);
    throw new Error('broken');
  };
  await expect(encodePng({ ...whole, paint })).rejects.toThrow('broken');
  expect((await decode(await encodePng(flat('#abcdef')))).count('#abcdef')).toBe(400);
});

test('a sprite is painted once, or every time without the caches', async () => {
  let painted = 0;
  const paint = (context) => stamp(context, 'counted', whole, around(20), () => painted++);
  await encodePng({ ...whole, paint });
  await encodePng({ ...whole, paint });
  expect(painted).toBe(1);
  await withoutCaches(() => encodePng({ ...whole, paint }));
  expect(painted).toBe(2);
});
