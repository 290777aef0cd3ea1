import { constants, crc32, deflateRawSync } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = [8, 3];
const ZLIB_HEADER = chunk('IDAT', Buffer.from([0x78, 0x5e]));
const EMPTY_LAST_BLOCK = [0x03, 0x00];
const END = chunk('IEND', Buffer.alloc(0));
const ADLER_BASE = 65521;
/** Few enough words that each sum fits in half of one. */
const ADLER_WORDS = 16;

/** Some rows, compressed on their own, so that they can stand in any picture of the same width and palette. */
export interface Band {
  readonly chunk: Buffer;
  /** Of the rows before compression: their length, and the two halves of their Adler-32, counted from zero. */
  readonly length: number;
  readonly sum: number;
  readonly sumOfSums: number;
}

/** `rows` must start on a multiple of four bytes. */
export function compressBand(rows: Uint8Array): Band {
  const data = deflateRawSync(rows, { level: 2, finishFlush: constants.Z_SYNC_FLUSH });
  return { chunk: chunk('IDAT', data), length: rows.length, ...adlerSums(rows) };
}

export function pngFile(width: number, height: number, palette: Uint8Array, bands: readonly Band[]): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set(EIGHT_BIT_PALETTE, 8);
  let sum = 1;
  let sumOfSums = 0;
  for (const band of bands) {
    sumOfSums = (sumOfSums + sum * band.length + band.sumOfSums) % ADLER_BASE;
    sum = (sum + band.sum) % ADLER_BASE;
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', palette),
    ZLIB_HEADER,
    ...bands.map((band) => band.chunk),
    chunk('IDAT', Uint8Array.of(...EMPTY_LAST_BLOCK, sumOfSums >> 8, sumOfSums, sum >> 8, sum)),
    END,
  ]);
}

/** Node keeps zlib's own checksum to itself. The two halves of a word each add up bytes of their own. */
function adlerSums(bytes: Uint8Array): Pick<Band, 'sum' | 'sumOfSums'> {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = 0;
  let sumOfSums = 0;
  let at = 0;
  while (at + ADLER_WORDS <= words.length) {
    let even = 0;
    let odd = 0;
    let earlier = 0;
    for (const end = at + ADLER_WORDS; at < end; at++) {
      const word = words[at] ?? 0;
      earlier = (earlier + even + odd) | 0;
      even = (even + (word & 0xff00ff)) | 0;
      odd = (odd + ((word >> 8) & 0xff00ff)) | 0;
    }
    const withinWords = 4 * (even & 0xffff) + 3 * (odd & 0xffff) + 2 * (even >> 16) + (odd >> 16);
    sumOfSums =
      (sumOfSums + 4 * (ADLER_WORDS * sum + (earlier & 0xffff) + (earlier >>> 16)) + withinWords) % ADLER_BASE;
    sum = (sum + ((even + odd) & 0xffff) + ((even + odd) >> 16)) % ADLER_BASE;
  }
  for (const byte of bytes.subarray(at * 4)) {
    sum += byte;
    sumOfSums += sum;
  }
  return { sum, sumOfSums };
}

function chunk(type: string, data: Uint8Array): Buffer {
  // Not from Node's pool: a cached band would keep its whole slab alive.
  const bytes = Buffer.allocUnsafeSlow(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
