import { LRUCache } from 'lru-cache';
import type { Point } from '../geometry.js';
import type { Picture } from '../picture.js';
import type { Mark } from '../record/recorder.js';
import { paintSprite } from '../sprites.js';
import { Cuts, type Extent } from './cuts.js';
import { GrowingPalette } from './growing-palette.js';
import { bytesOf, type IndexedSprite, indexSprite, paste } from './indexed-sprite.js';
import { type Band, compressBand, pngFile } from './png-file.js';

interface Placed extends Point, Extent {
  readonly sprite: IndexedSprite;
}

const MEGABYTE = 1024 * 1024;
/** In a band's key, where no sprite's id starts so. */
const BOX = 0xffff;

// All encoders share these, so that memory does not grow with the number of games.
const sprites = new LRUCache<number, IndexedSprite>({ max: 12_000, maxSize: 24 * MEGABYTE, sizeCalculation: bytesOf });
const bands = new LRUCache<string, Band>({
  max: 16_000,
  maxSize: 24 * MEGABYTE,
  sizeCalculation: ({ chunk }, key) => chunk.length + 2 * key.length,
});
let scratch = new Uint8Array(0);
let made = 0;

/**
 * Encodes pictures in bands of rows. A band that holds the same marks as an earlier one, in any match, is neither
 * drawn nor compressed again.
 */
export class BandEncoder {
  readonly #id = made++;
  readonly #palette = new GrowingPalette();
  readonly #cuts = new Cuts();

  /** Gives nothing once the palette has no room for a flat colour. */
  encode(marks: readonly Mark[], { width, height }: Pick<Picture, 'width' | 'height'>): Buffer | undefined {
    const placed: Placed[] = [];
    for (const mark of marks) {
      const { x, y } = mark;
      const sprite = this.#sprite(mark);
      if (this.#palette.overflowed) return undefined;
      placed.push({ x, y, sprite, top: Math.max(0, y + sprite.top), bottom: Math.min(height, y + sprite.bottom) });
    }
    this.#cuts.learn(height, placed);
    const { tops, bandOfRow } = this.#cuts;
    const contents = tops.filter((top) => top < height).map((top) => ({ top, within: [] as Placed[] }));
    for (const each of placed.filter(({ top, bottom }) => top < bottom)) {
      const last = bandOfRow[each.bottom - 1] ?? 0;
      for (let band = bandOfRow[each.top] ?? 0; band <= last; band++) contents[band]?.within.push(each);
    }
    const parts = contents.map(({ top, within }, band) =>
      this.#band(within, width, top, (contents[band + 1]?.top ?? height) - top),
    );
    return pngFile(width, height, this.#palette.rgb, parts);
  }

  #band(within: readonly Placed[], width: number, top: number, height: number): Band {
    const key = bandKey(this.#id, within, width, top, height);
    const known = bands.get(key);
    if (known) return known;
    const length = (width + 1) * height;
    if (scratch.length < length) scratch = new Uint8Array(length);
    const rows = { bytes: scratch.subarray(0, length).fill(0), words: new DataView(scratch.buffer), width, height };
    // Nothing shows from under a sprite that fills the band.
    const cover = within.findLastIndex(
      (each) =>
        each.x <= 0 && each.x + each.sprite.opaqueWidth >= width && each.top <= top && each.bottom >= top + height,
    );
    for (const { sprite, x, y } of within.slice(Math.max(0, cover))) paste(rows, sprite, x, y - top, this.#palette);
    const band = compressBand(rows.bytes);
    bands.set(key, band);
    return band;
  }

  #sprite({ key, bounds, paint }: Mark): IndexedSprite {
    // An exact whole number still, and another for each encoder.
    const own = key - this.#id;
    const known = sprites.get(own);
    if (known) return known;
    const sprite = indexSprite(paintSprite(bounds, paint), this.#palette);
    sprites.set(own, sprite);
    return sprite;
  }
}

/** Each number is one character, which is quicker to build and to look up than digits. */
function bandKey(encoder: number, within: readonly Placed[], width: number, top: number, height: number): string {
  const codes = [encoder / 2 ** 16, encoder, width, height];
  for (const { sprite, x, y } of within) {
    const { box, id, bottom } = sprite;
    // Only the part in this band counts, so that pictures on grounds of different heights share their bands.
    if (box) codes.push(BOX, box.place, x, box.width, Math.max(0, y - top), Math.min(height, y + bottom - top));
    else codes.push(id / 2 ** 16, id, x, y - top);
  }
  return String.fromCharCode(...codes);
}
