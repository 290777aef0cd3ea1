import { LRUCache } from 'lru-cache';
import { bytesOf, type Cutout, cutOut, paste } from './cutout.js';
import { Inks, type Meeting } from './inks.js';
import type { Picture } from './picture.js';
import { type Band, compressBand, pngFile } from './png-format.js';
import { listStamps, paintSprite, type Stamp } from './sprites.js';

const MEGABYTE = 1024 * 1024;

/**
 * Prints pictures that are made of stamps alone, in bands of rows. A band that holds the same stamps as an earlier
 * one, in any match, is neither drawn nor compressed again.
 */
export class Press {
  readonly #meetings: readonly Meeting[];
  #inks: Inks | undefined;
  #scratch = new Uint8Array(0);
  readonly #cutouts = new LRUCache<string, Cutout>({ max: 3000, maxSize: 16 * MEGABYTE, sizeCalculation: bytesOf });
  readonly #bands = new LRUCache<string, Band>({
    max: 4000,
    maxSize: 16 * MEGABYTE,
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
    const stamps = listStamps((context) => picture.paint(context));
    const tops = [0, ...cuts.filter((cut) => cut > 0 && cut < height)];
    const bands = tops.map((top, index) => {
      const bottom = tops[index + 1] ?? height;
      const within = stamps.filter(({ y, bounds }) => y < bottom && y + bounds.height > top);
      return this.#band(within, width, top, bottom - top, inks);
    });
    return pngFile(width, height, inks.palette, bands);
  }

  #band(stamps: readonly Stamp[], width: number, top: number, height: number, inks: Inks): Band {
    // A key may hold a player's name: its length keeps it from passing for several stamps.
    const key = [width, height, ...stamps.map(({ key, x, y }) => `${x} ${y - top} ${key.length} ${key}`)].join();
    const known = this.#bands.get(key);
    if (known) return known;
    const length = (width + 1) * height;
    if (this.#scratch.length < length) this.#scratch = new Uint8Array(length);
    const rows = { bytes: this.#scratch.subarray(0, length).fill(0), width, height };
    for (const stamp of stamps) paste(rows, this.#cutout(stamp, inks), stamp.x, stamp.y - top, inks);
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
