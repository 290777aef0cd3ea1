import { setImmediate } from 'node:timers/promises';
import { toPalette } from './palette.js';
import { type Picture, rasterize } from './picture.js';
import { compressBand, pngFile } from './png-format.js';

export async function encodePng(picture: Picture): Promise<Buffer> {
  const { width, height, collage } = picture;
  if (collage) return collage.press.print(picture, collage.cuts);
  const { palette, indices } = toPalette(rasterize(picture));
  // Each row starts with a zero: no filter.
  const rows = Buffer.alloc((width + 1) * height);
  for (let row = 0; row < height; row++) {
    rows.set(indices.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
  }
  // @napi-rs/canvas frees the pixels only on a turn of the event loop.
  await setImmediate();
  return pngFile(width, height, palette, [compressBand(rows)]);
}
