import type { Canvas } from './backend.js';
import { blend, type Inks } from './inks.js';

/** A sprite as places in a palette, which is pasted without a canvas. */
export interface Cutout {
  /** Never given twice. */
  readonly id: number;
  readonly width: number;
  /** The first row that shows anything, and the one after the last. */
  readonly top: number;
  readonly bottom: number;
  readonly places: Uint8Array;
  /** For each stretch of opaque pixels, its first column and the one after its last. */
  readonly runs: Int32Array;
  /** For each translucent pixel, its column and its colour. */
  readonly edges: Int32Array;
  /** Where each row starts in `runs` and in `edges`, and where the last one ends. */
  readonly runRows: Int32Array;
  readonly edgeRows: Int32Array;
}

/** Shorter stretches are quicker to copy byte by byte. */
const LONG_RUN = 64;
let made = 0;

export function cutOut(sprite: Canvas, inks: Inks): Cutout {
  const { width, height } = sprite;
  const { data } = sprite.getContext('2d').getImageData(0, 0, width, height);
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
  const places = new Uint8Array(pixels.length);
  const runs: number[] = [];
  const edges: number[] = [];
  const runRows = new Int32Array(height + 1);
  const edgeRows = new Int32Array(height + 1);
  let top = height;
  let bottom = 0;
  for (let row = 0; row < height; row++) {
    let inRun = false;
    for (let column = 0; column < width; column++) {
      const pixel = pixels[row * width + column] ?? 0;
      const opaque = pixel >>> 24 === 255;
      if (opaque !== inRun) runs.push(column);
      inRun = opaque;
      if (opaque) places[row * width + column] = inks.placeOf(pixel);
      else if (pixel >>> 24 > 0) edges.push(column, pixel);
    }
    if (inRun) runs.push(width);
    runRows[row + 1] = runs.length;
    edgeRows[row + 1] = edges.length;
    if (runs.length === runRows[row] && edges.length === edgeRows[row]) continue;
    top = Math.min(top, row);
    bottom = row + 1;
  }
  return {
    id: made++,
    width,
    top,
    bottom,
    places,
    runs: Int32Array.from(runs),
    edges: Int32Array.from(edges),
    runRows,
    edgeRows,
  };
}

export function bytesOf({ places, runs, edges, runRows, edgeRows }: Cutout): number {
  return places.byteLength + runs.byteLength + edges.byteLength + runRows.byteLength + edgeRows.byteLength;
}

/** Rows of a PNG before compression: a zero for "no filter", then `width` places in the palette. */
export interface Scanlines {
  readonly bytes: Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** Whatever falls outside the target is left out. */
export function paste({ bytes, width, height }: Scanlines, cutout: Cutout, x: number, y: number, inks: Inks): void {
  const { places, runs, edges, runRows, edgeRows } = cutout;
  const { colours } = inks;
  const rows = Math.min(cutout.bottom, height - y);
  for (let row = Math.max(cutout.top, -y); row < rows; row++) {
    const source = row * cutout.width;
    const target = (y + row) * (width + 1) + 1 + x;
    for (let run = runRows[row] ?? 0, end = runRows[row + 1] ?? 0; run < end; run += 2) {
      const from = Math.max(runs[run] ?? 0, -x);
      const to = Math.min(runs[run + 1] ?? 0, width - x);
      if (to - from > LONG_RUN) bytes.set(places.subarray(source + from, source + to), target + from);
      else for (let column = from; column < to; column++) bytes[target + column] = places[source + column] ?? 0;
    }
    for (let edge = edgeRows[row] ?? 0, end = edgeRows[row + 1] ?? 0; edge < end; edge += 2) {
      const column = edges[edge] ?? 0;
      if (column < -x || column >= width - x) continue;
      const pixel = edges[edge + 1] ?? 0;
      const under = colours[bytes[target + column] ?? 0] ?? 0;
      bytes[target + column] = inks.placeOf(blend(under, pixel, pixel >>> 24));
    }
  }
}
