import type { Canvas } from '../backend.js';
import { blend, type GrowingPalette } from './growing-palette.js';
import { packed } from './palette.js';

/** A sprite as places in a palette, which is pasted without a canvas. */
export interface IndexedSprite {
  /** Never given twice. */
  readonly id: number;
  /** The first row that shows anything, and the one after the last. */
  readonly top: number;
  readonly bottom: number;
  /** Set if it is a plain box of one colour. */
  readonly box: { readonly place: number; readonly width: number } | undefined;
  /** Its width if every pixel is opaque, and otherwise 0. */
  readonly opaqueWidth: number;
  /** The opaque pixels alone, row after row. */
  readonly places: DataView;
  /** For each stretch of opaque pixels, its first column and the one after its last. */
  readonly runs: Uint16Array;
  /** For each translucent pixel. */
  readonly edgeColumns: Uint16Array;
  readonly edgeColours: Int32Array;
  /** The colour of its translucent area, or 0 if only its edges are translucent. */
  readonly tint: number;
  /** Three numbers for each row, and for the end: where it starts in the places, the runs and the edges. */
  readonly starts: Int32Array;
}

/** Shorter stretches are quicker to copy in a loop. */
const LONG_RUN = 256;
let made = 0;

export function indexSprite(canvas: Canvas, palette: GrowingPalette): IndexedSprite {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const pixels = packed(data);
  const tint = addFlatColours(pixels, width, palette);
  const places = new Uint8Array(pixels.length);
  const runs: number[] = [];
  const edgeColumns: number[] = [];
  const edgeColours: number[] = [];
  const starts = new Int32Array(3 * (height + 1));
  let previous = 0;
  let place = 0;
  let placed = 0;
  let top = height;
  let bottom = 0;
  for (let row = 0; row < height; row++) {
    const before = placed + edgeColumns.length;
    let inRun = false;
    for (let column = 0; column < width; column++) {
      const pixel = pixels[row * width + column] ?? 0;
      const opaque = pixel >>> 24 === 255;
      if (opaque !== inRun) runs.push(column);
      inRun = opaque;
      if (opaque) {
        if (pixel !== previous) place = palette.placeOf(pixel & 0xffffff);
        previous = pixel;
        places[placed++] = place;
      } else if (pixel >>> 24 > 0) {
        edgeColumns.push(column);
        edgeColours.push(pixel);
      }
    }
    if (inRun) runs.push(width);
    starts.set([placed, runs.length, edgeColumns.length], 3 * (row + 1));
    if (placed + edgeColumns.length === before) continue;
    top = Math.min(top, row);
    bottom = row + 1;
  }
  return {
    id: made++,
    top,
    bottom,
    box: placed === pixels.length && places.every((other) => other === place) ? { place, width } : undefined,
    opaqueWidth: placed === pixels.length ? width : 0,
    places: new DataView(places.buffer.slice(0, placed)),
    runs: Uint16Array.from(runs),
    edgeColumns: Uint16Array.from(edgeColumns),
    edgeColours: Int32Array.from(edgeColours),
    tint,
    starts,
  };
}

/** A colour that fills a square of four pixels is no soft edge. Gives the last such colour that is translucent. */
function addFlatColours(pixels: Int32Array, width: number, palette: GrowingPalette): number {
  let tint = 0;
  let previous = 0;
  for (let at = width + 1; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    if (pixel === previous || pixel === 0) continue;
    if (pixel !== pixels[at - 1] || pixel !== pixels[at - width] || pixel !== pixels[at - width - 1]) continue;
    if (pixel >>> 24 === 255) palette.addFlat(pixel & 0xffffff);
    else tint = pixel;
    previous = pixel;
  }
  return tint;
}

export function bytesOf({ places, runs, edgeColumns, edgeColours, starts }: IndexedSprite): number {
  return [places, runs, edgeColumns, edgeColours, starts].reduce((sum, { byteLength }) => sum + byteLength, 0);
}

/** Rows of a PNG before compression: a zero for "no filter", then `width` places in the palette. */
export interface Scanlines {
  readonly bytes: Uint8Array;
  /** The same memory, to write four bytes at a time. */
  readonly words: DataView;
  readonly width: number;
  readonly height: number;
}

/** Whatever falls outside the target is left out. */
export function paste(rows: Scanlines, sprite: IndexedSprite, x: number, y: number, palette: GrowingPalette): void {
  pasteOpaque(rows, sprite, x, y);
  if (sprite.edgeColumns.length > 0) pasteTranslucent(rows, sprite, x, y, palette);
}

function pasteOpaque({ bytes, words, width, height }: Scanlines, sprite: IndexedSprite, x: number, y: number): void {
  const { places, runs, starts, box } = sprite;
  const rows = Math.min(sprite.bottom, height - y);
  for (let row = Math.max(sprite.top, -y); row < rows; row++) {
    const target = (y + row) * (width + 1) + 1 + x;
    let placed = starts[3 * row] ?? 0;
    for (let run = starts[3 * row + 1] ?? 0, end = starts[3 * row + 4] ?? 0; run < end; run += 2) {
      const first = runs[run] ?? 0;
      const after = runs[run + 1] ?? 0;
      const source = placed - first;
      let from = first + x < 0 ? -x : first;
      const to = after + x > width ? width - x : after;
      placed += after - first;
      if (to - from <= LONG_RUN) {
        for (; from + 4 <= to; from += 4) words.setInt32(target + from, places.getInt32(source + from, true), true);
        for (; from < to; from++) bytes[target + from] = places.getUint8(source + from);
      } else if (box) bytes.fill(box.place, target + from, target + to);
      else bytes.set(new Uint8Array(places.buffer, source + from, to - from), target + from);
    }
  }
}

function pasteTranslucent(rows: Scanlines, sprite: IndexedSprite, x: number, y: number, palette: GrowingPalette): void {
  const { bytes, width, height } = rows;
  const { edgeColumns, edgeColours, starts, tint } = sprite;
  const { colours } = palette;
  const lastRow = Math.min(sprite.bottom, height - y);
  // Neighbours are often alike, and then need no second blend.
  let lastPixel = 0;
  let lastUnder = 0;
  let place = 0;
  for (let row = Math.max(sprite.top, -y); row < lastRow; row++) {
    const target = (y + row) * (width + 1) + 1;
    for (let edge = starts[3 * row + 2] ?? 0, end = starts[3 * row + 5] ?? 0; edge < end; edge++) {
      const column = x + (edgeColumns[edge] ?? 0);
      if (column < 0 || column >= width) continue;
      const pixel = edgeColours[edge] ?? 0;
      const under = bytes[target + column] ?? 0;
      if (pixel !== lastPixel || under !== lastUnder) {
        const mixed = blend(colours[under] ?? 0, pixel, pixel >>> 24);
        place = pixel === tint && palette.isFlat(under) ? palette.placeOfTint(mixed) : palette.placeOfEdge(mixed);
        lastPixel = pixel;
        lastUnder = under;
      }
      bytes[target + column] = place;
    }
  }
}
