import { LRUCache } from 'lru-cache';
import { type Canvas, type Context, createCanvas, type Pixels, readPixels } from './backend.js';
import type { Press } from './press.js';

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Covers all of `width` × `height` with opaque colour, under whatever scale the context has. */
  paint(context: Context): void;
  /** Makes a quicker PNG of a picture that only stamps and translates. `cuts` are the rows, in order, where bands start. */
  readonly collage?: { readonly press: Press; readonly cuts: readonly number[] };
}

const canvases = new LRUCache<string, Canvas>({ max: 8 });

/** Painting is synchronous, so one canvas of each size serves every picture. */
export function rasterize(picture: Picture): Pixels {
  const { width, height } = picture;
  const size = `${width}x${height}`;
  const canvas = canvases.get(size) ?? createCanvas(width, height);
  // Out of the cache while in use: a painter that throws may leave its context in any state.
  canvases.delete(size);
  const context = canvas.getContext('2d');
  context.clearRect(0, 0, width, height);
  context.save();
  picture.paint(context);
  context.restore();
  canvases.set(size, canvas);
  return readPixels(canvas);
}
