import { setImmediate } from 'node:timers/promises';
import { type Picture, rasterize } from '../picture.js';
import { Recorder } from '../record/recorder.js';
import { withoutCaches } from '../sprites.js';
import { BandEncoder } from './bands.js';
import { toPalette } from './palette.js';
import { compressBand, pngFile } from './png-file.js';

const encoders = new Map<string, BandEncoder>();

/** The pictures of one `owner`, such as a game, share a palette and cached parts, and no other's can affect them. */
export async function encodePng(picture: Picture, owner?: string): Promise<Buffer> {
  return (owner === undefined ? undefined : encodeInBands(picture, owner)) ?? encodeWhole(picture);
}

function encodeInBands(picture: Picture, owner: string): Buffer | undefined {
  const recorder = new Recorder({ x: 0, y: 0, width: picture.width, height: picture.height });
  picture.paint(recorder);
  if (recorder.copiesCanvas) return undefined;
  const encoder = encoders.get(owner) ?? new BandEncoder();
  const png = encoder.encode(recorder.marks, picture);
  // A full palette is given up, and the next picture starts another.
  if (png) encoders.set(owner, encoder);
  else encoders.delete(owner);
  return png;
}

/** Slower, but it keeps nothing and takes any number of colours. */
async function encodeWhole(picture: Picture): Promise<Buffer> {
  const { width, height } = picture;
  const { palette, indices } = toPalette(withoutCaches(() => rasterize(picture)));
  // Each row starts with a zero: no filter.
  const rows = Buffer.alloc((width + 1) * height);
  for (let row = 0; row < height; row++) {
    rows.set(indices.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
  }
  // @napi-rs/canvas frees the pixels only on a turn of the event loop.
  await setImmediate();
  return pngFile(width, height, palette, [compressBand(rows)]);
}
