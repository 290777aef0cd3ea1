import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { reusable } from '../../src/drawing/reusable.js';
import { fillBox } from '../../src/drawing/shapes.js';
import { around, stamp } from '../../src/drawing/sprites.js';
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

test('a sprite is painted once, or every time for a picture with no owner', async () => {
  let painted = 0;
  const paint = (context) => stamp(context, 'counted', whole, around(20), () => painted++);
  await encodePng({ ...whole, paint }, 'counted');
  await encodePng({ ...whole, paint }, 'counted');
  expect(painted).toBe(1);
  await encodePng({ ...whole, paint });
  expect(painted).toBe(2);
});

test('a reusable drawing finds its own bounds, and is told apart by its painter and its arguments', async () => {
  const left = reusable((context, colour) => fillBox(context, { x: -9, y: -9, width: 4, height: 4 }, colour));
  const right = reusable((context, colour) => fillBox(context, { x: 3, y: 3, width: 5, height: 5 }, colour));
  for (const colour of ['#ff0000', '#00ff00']) {
    const paint = (context) => {
      fillBox(context, whole, '#000000');
      for (const draw of [left, right]) draw(context, { x: 10, y: 10 }, colour);
    };
    const image = await decode(await encodePng({ ...whole, paint }, 'reusable'));
    expect([image.at(1, 1), image.at(17, 17), image.count(colour)]).toEqual([colour, colour, 16 + 25]);
  }
});
