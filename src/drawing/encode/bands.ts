import { LRUCache } from 'lru-cache';
import type { Picture } from '../picture.js';
import { listStamps, type Point, paintSprite, type Stamp } from '../sprites.js';
import { type ColourPair, FixedPalette } from './fixed-palette.js';
import { bytesOf, type IndexedSprite, indexSprite, paste } from './indexed-sprite.js';
import { type Band, compressBand, pngFile } from './png.js';

interface Placed extends Point {
  readonly sprite: IndexedSprite;
}

const MEGABYTE = 1024 * 1024;

/**
 * Encodes pictures that are made of stamps alone, in bands of rows. A band that holds the same stamps as an earlier
 * one, in any match, is neither drawn nor compressed again.
 */
export class BandEncoder {
  readonly #pairs: readonly ColourPair[];
  #palette: FixedPalette | undefined;
  #scratch = new Uint8Array(0);
  readonly #sprites = new LRUCache<string, IndexedSprite>({
    max: 3000,
    maxSize: 8 * MEGABYTE,
    sizeCalculation: bytesOf,
  });
  readonly #bands = new LRUCache<string, Band>({
    max: 8000,
    maxSize: 24 * MEGABYTE,
    sizeCalculation: ({ chunk }, key) => chunk.length + 2 * key.length,
  });

  /** A colour that is in none of the `pairs` is drawn as the nearest that is. */
  constructor(pairs: readonly ColourPair[]) {
    this.#pairs = pairs;
  }

  /** `picture` may only stamp and translate. `cuts` are the rows, in order, where bands start. */
  encode(picture: Picture, cuts: readonly number[]): Buffer {
    this.#palette ??= new FixedPalette(this.#pairs);
    const palette = this.#palette;
    const { width, height } = picture;
    const stamps = listStamps((context) => picture.paint(context)).map((stamp) => ({
      x: stamp.x,
      y: stamp.y,
      sprite: this.#sprite(stamp, palette),
    }));
    const tops = [0, ...cuts.filter((cut) => cut > 0 && cut < height)];
    const bands = tops.map((top, index) => {
      const bottom = tops[index + 1] ?? height;
      const within = stamps.filter(({ y, sprite }) => y + sprite.top < bottom && y + sprite.bottom > top);
      return this.#band(within, width, top, bottom - top, palette);
    });
    return pngFile(width, height, palette.rgb, bands);
  }

  #band(stamps: readonly Placed[], width: number, top: number, height: number, palette: FixedPalette): Band {
    const key = bandKey(stamps, width, top, height);
    const known = this.#bands.get(key);
    if (known) return known;
    const length = (width + 1) * height;
    if (this.#scratch.length < length) this.#scratch = new Uint8Array(length);
    const rows = { bytes: this.#scratch.subarray(0, length).fill(0), width, height };
    for (const { sprite, x, y } of stamps) paste(rows, sprite, x, y - top, palette);
    const band = compressBand(rows.bytes);
    this.#bands.set(key, band);
    return band;
  }

  #sprite({ key, bounds, paint }: Stamp, palette: FixedPalette): IndexedSprite {
    const known = this.#sprites.get(key);
    if (known) return known;
    const sprite = indexSprite(paintSprite(bounds, paint), palette);
    this.#sprites.set(key, sprite);
    return sprite;
  }
}

/** Each number is one character, which is quicker to build and to look up than digits. */
function bandKey(stamps: readonly Placed[], width: number, top: number, height: number): string {
  const codes = [width, height];
  for (const { sprite, x, y } of stamps) codes.push(sprite.id / 2 ** 16, sprite.id, x, y - top);
  return String.fromCharCode(...codes);
}
