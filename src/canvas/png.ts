import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import type { Pixels } from './backend.js';
import { type Picture, rasterize } from './picture.js';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_RGB = [8, 2];
const FILTER_UP = 2;
const compress = promisify(deflate);

/** Paints at once, then compresses off the main thread. */
export async function encodePng(picture: Picture): Promise<Buffer> {
  const { width, height } = picture;
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set(EIGHT_BIT_RGB, 8);
  const data = await compress(scanlines(rasterize(picture), width, height), { level: 2, chunkSize: 128 * 1024 });
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))]);
}

/** Each pixel less the one above it: in flat colours that is nearly always zero, with nothing to write. */
function scanlines({ bytes, order }: Pixels, width: number, height: number): Buffer {
  const pixels = new Int32Array(bytes.buffer, bytes.byteOffset, width * height);
  const stride = 1 + width * 3;
  const lines = Buffer.alloc(stride * height);
  const red = order === 'rgba' ? 0 : 2;
  const blue = 2 - red;
  for (let row = 0; row < height; row++) {
    lines[row * stride] = FILTER_UP;
    const first = row * width;
    for (let pixel = first; pixel < first + width; pixel++) {
      if (row > 0 && pixels[pixel] === pixels[pixel - width]) continue;
      const here = pixel * 4;
      const above = here - width * 4;
      const out = pixel * 3 + row + 1;
      lines[out] = (bytes[here + red] ?? 0) - (row > 0 ? (bytes[above + red] ?? 0) : 0);
      lines[out + 1] = (bytes[here + 1] ?? 0) - (row > 0 ? (bytes[above + 1] ?? 0) : 0);
      lines[out + 2] = (bytes[here + blue] ?? 0) - (row > 0 ? (bytes[above + blue] ?? 0) : 0);
    }
  }
  return lines;
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
