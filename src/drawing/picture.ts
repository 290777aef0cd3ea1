import { LRUCache } from 'lru-cache';
import { type Canvas, type Context, createCanvas, type Pixels, readPixels } from './backend.js';
import { fillBox } from './shapes.js';
import { COLOURS, WIDTH } from './theme.js';

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Covers all of `width` × `height` with opaque colour, under whatever scale the context has. */
  paint(context: Context): void;
}

/** A picture of the usual width, on the theme's ground. */
export function pictureOf(height: number, paint: (context: Context) => void): Picture {
  return {
    width: WIDTH,
    height,
    paint(context) {
      fillBox(context, { x: 0, y: 0, width: WIDTH, height }, COLOURS.ground);
      paint(context);
    },
  };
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
