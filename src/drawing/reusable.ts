import { LRUCache } from 'lru-cache';
import type { Context } from './backend.js';
import type { Box, Point } from './geometry.js';
import { Recorder } from './record/recorder.js';
import { stamp } from './sprites.js';
import { WIDTH } from './theme.js';

/** No drawing is looked for beyond this, around its own (0, 0). */
const FRAME: Box = { x: -2 * WIDTH, y: -2 * WIDTH, width: 4 * WIDTH, height: 4 * WIDTH };

const knownBounds = new LRUCache<string, Box>({ max: 4000 });
let made = 0;

/**
 * Makes a drawing of many shapes into one, which is painted once for each set of arguments and then copied.
 * `paint` draws around (0, 0), and depends on nothing but its arguments. It is placed at the whole pixel nearest `at`.
 */
export function reusable<Args extends readonly (string | number | boolean)[]>(
  paint: (context: Context, ...args: Args) => void,
): (context: Context, at: Point, ...args: Args) => void {
  const id = made++;
  return (context, at, ...args) => {
    const key = `${id} ${JSON.stringify(args)}`;
    const painter = (own: Context): void => paint(own, ...args);
    let bounds = knownBounds.get(key);
    if (!bounds) {
      bounds = boundsOf(painter);
      knownBounds.set(key, bounds);
    }
    stamp(context, key, at, bounds, painter);
  };
}

function boundsOf(paint: (context: Context) => void): Box {
  const recorder = new Recorder(FRAME);
  paint(recorder);
  // Holding (0, 0) too, they are never empty.
  let [left, top, right, bottom] = [0, 0, 1, 1];
  for (const { x, y, bounds } of recorder.marks) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + bounds.width);
    bottom = Math.max(bottom, y + bounds.height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
