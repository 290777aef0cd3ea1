import { LRUCache } from 'lru-cache';
import { type Canvas, type CanvasContext, type Context, createCanvas } from './backend.js';
import type { Box, Point } from './geometry.js';
import { Recorder } from './record/recorder.js';

const MAX_BYTES = 32 * 1024 * 1024;

const sprites = new LRUCache<string, Canvas>({
  max: 2000,
  maxSize: MAX_BYTES,
  sizeCalculation: ({ width, height }) => width * height * 4,
});
let caching = true;

/**
 * Paints something once and copies it from then on. `paint` draws around (0, 0), within `bounds` (whole numbers),
 * and `key` must name everything that it depends on.
 */
export function stamp(context: Context, key: string, at: Point, bounds: Box, paint: (context: Context) => void): void {
  // Whole pixels keep the copy sharp and quick.
  const x = Math.round(at.x);
  const y = Math.round(at.y);
  if (context instanceof Recorder && context.addSprite(key, x, y, bounds, paint)) return;
  if (context instanceof Recorder || !caching) {
    context.save();
    context.translate(x, y);
    paint(context);
    context.restore();
    return;
  }
  let sprite = sprites.get(key);
  if (!sprite) {
    sprite = paintSprite(bounds, paint);
    sprites.set(key, sprite);
  }
  context.drawImage(sprite, x + bounds.x, y + bounds.y);
}

export function paintSprite(bounds: Box, paint: (context: CanvasContext) => void): Canvas {
  const sprite = createCanvas(bounds.width, bounds.height);
  const own = sprite.getContext('2d');
  own.translate(-bounds.x, -bounds.y);
  withoutCaches(() => paint(own));
  return sprite;
}

/** Whatever `work` paints on a canvas before it returns is drawn afresh, and so stays sharp at any scale. */
export function withoutCaches<Value>(work: () => Value): Value {
  const before = caching;
  caching = false;
  try {
    return work();
  } finally {
    caching = before;
  }
}

/** Bounds that reach `reach` pixels each way from (0, 0). */
export function around(reach: number): Box {
  const whole = Math.ceil(reach);
  return { x: -whole, y: -whole, width: whole * 2, height: whole * 2 };
}
