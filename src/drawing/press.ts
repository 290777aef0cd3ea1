import { LRUCache } from 'lru-cache';
import { bytesOf, type Cutout, cutOut, paste } from './cutout.js';
import { Inks, type Meeting } from './inks.js';
import type { Picture } from './picture.js';
import { type Band, compressBand, pngFile } from './png-format.js';
import { listStamps, type Point, paintSprite, type Stamp } from './sprites.js';

interface Placed extends Point {
  readonly cutout: Cutout;
}

const MEGABYTE = 1024 * 1024;

/**
 * Prints pictures that are made of stamps alone, in bands of rows. A band that holds the same stamps as an earlier
 * one, in any match, is neither drawn nor compressed again.
 */
export class Press {
  readonly #meetings: readonly Meeting[];
  #inks: Inks | undefined;
  #scratch = new Uint8Array(0);
  readonly #cutouts = new LRUCache<string, Cutout>({ max: 3000, maxSize: 8 * MEGABYTE, sizeCalculation: bytesOf });
  readonly #bands = new LRUCache<string, Band>({
    max: 8000,
    maxSize: 24 * MEGABYTE,
    sizeCalculation: ({ chunk }, key) => chunk.length + 2 * key.length,
  });

  /** A colour that is in none of the `meetings` is printed as the nearest that is. */
  constructor(meetings: readonly Meeting[]) {
    this.#meetings = meetings;
  }

  print(picture: Picture, cuts: readonly number[]): Buffer {
    this.#inks ??= new Inks(this.#meetings);
    const inks = this.#inks;
    const { width, height } = picture;
    const stamps = listStamps((context) => picture.paint(context)).map((stamp) => ({
      x: stamp.x,
      y: stamp.y,
      cutout: this.#cutout(stamp, inks),
    }));
    const tops = [0, ...cuts.filter((cut) => cut > 0 && cut < height)];
    const bands = tops.map((top, index) => {
      const bottom = tops[index + 1] ?? height;
      const within = stamps.filter(({ y, cutout }) => y + cutout.top < bottom && y + cutout.bottom > top);
      return this.#band(within, width, top, bottom - top, inks);
    });
    return pngFile(width, height, inks.palette, bands);
  }

  #band(stamps: readonly Placed[], width: number, top: number, height: number, inks: Inks): Band {
    const key = bandKey(stamps, width, top, height);
    const known = this.#bands.get(key);
    if (known) return known;
    const length = (width + 1) * height;
    if (this.#scratch.length < length) this.#scratch = new Uint8Array(length);
    const rows = { bytes: this.#scratch.subarray(0, length).fill(0), width, height };
    for (const { cutout, x, y } of stamps) paste(rows, cutout, x, y - top, inks);
    const band = compressBand(rows.bytes);
    this.#bands.set(key, band);
    return band;
  }

  #cutout({ key, bounds, paint }: Stamp, inks: Inks): Cutout {
    const known = this.#cutouts.get(key);
    if (known) return known;
    const cutout = cutOut(paintSprite(bounds, paint), inks);
    this.#cutouts.set(key, cutout);
    return cutout;
  }
}

/** Each number is one character, which is quicker to build and to look up than digits. */
function bandKey(stamps: readonly Placed[], width: number, top: number, height: number): string {
  const codes = [width, height];
  for (const { cutout, x, y } of stamps) codes.push(cutout.id / 2 ** 16, cutout.id, x, y - top);
  return String.fromCharCode(...codes);
}
