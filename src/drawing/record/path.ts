import type { CanvasContext } from '../backend.js';
import { Digest } from './digest.js';

/** In the order of the canvas's `transform`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

type Method = 'arc' | 'bezierCurveTo' | 'closePath' | 'lineTo' | 'moveTo' | 'rect' | 'roundRect';

interface Step {
  readonly method: Method;
  readonly args: readonly number[];
  readonly matrix: Matrix;
}

/** A number for each method, and how many of its first arguments are the coordinates of points. */
const METHODS: Record<Method, { readonly code: number; readonly coordinates: number }> = {
  arc: { code: 1, coordinates: 2 },
  bezierCurveTo: { code: 2, coordinates: 6 },
  closePath: { code: 3, coordinates: 0 },
  lineTo: { code: 4, coordinates: 2 },
  moveTo: { code: 5, coordinates: 2 },
  rect: { code: 6, coordinates: 2 },
  roundRect: { code: 7, coordinates: 2 },
};

export function isShift(matrix: Matrix): boolean {
  return matrix[0] === 1 && matrix[1] === 0 && matrix[2] === 0 && matrix[3] === 1;
}

/** Adds all of a matrix but its shift. */
export function addDistortion(digest: Digest, matrix: Matrix): void {
  if (isShift(matrix)) return;
  // These multiply lengths, so their small differences count.
  for (let at = 0; at < 4; at++) digest.add((matrix[at] ?? 0) * 256);
}

/** A path as it was traced, with its extent in the picture and a digest that is the same at any whole pixel. */
export class Path {
  readonly steps: Step[] = [];
  readonly digest = new Digest();
  /** The pixel of its first point, from which the digest measures. */
  x = 0;
  y = 0;
  left = Number.POSITIVE_INFINITY;
  top = Number.POSITIVE_INFINITY;
  right = Number.NEGATIVE_INFINITY;
  bottom = Number.NEGATIVE_INFINITY;

  add(method: Method, args: readonly number[], matrix: Matrix): void {
    // A canvas ignores such a call too.
    if (!args.every(Number.isFinite)) return;
    const { code, coordinates } = METHODS[method];
    if (coordinates === 0 && this.steps.length === 0) return;
    this.digest.add(code);
    addDistortion(this.digest, matrix);
    for (let at = 0; at < coordinates; at += 2) this.#addPoint(args[at] ?? 0, args[at + 1] ?? 0, matrix);
    for (let at = coordinates; at < args.length; at++) this.digest.add(args[at] ?? 0);
    const [x = 0, y = 0, width = 0, height = 0] = args;
    if (method === 'arc') this.#coverBox(x - width, y - width, x + width, y + width, matrix);
    else if (method === 'rect' || method === 'roundRect') this.#coverBox(x, y, x + width, y + height, matrix);
    this.steps.push({ method, args, matrix });
  }

  /** Traces the first `count` steps, which were all that it had when it was drawn. */
  trace(context: CanvasContext, count: number): void {
    context.beginPath();
    for (const { method, args, matrix } of this.steps.slice(0, count)) {
      context.save();
      context.transform(...matrix);
      Reflect.apply(context[method], context, method === 'arc' ? [...args.slice(0, 5), args[5] === 1] : args);
      context.restore();
    }
  }

  #addPoint(ownX: number, ownY: number, matrix: Matrix): void {
    const x = matrix[0] * ownX + matrix[2] * ownY + matrix[4];
    const y = matrix[1] * ownX + matrix[3] * ownY + matrix[5];
    if (this.left > this.right) {
      this.x = Math.floor(x);
      this.y = Math.floor(y);
    }
    this.digest.add(x - this.x).add(y - this.y);
    this.#cover(ownX, ownY, matrix);
  }

  #coverBox(left: number, top: number, right: number, bottom: number, matrix: Matrix): void {
    this.#cover(left, top, matrix);
    this.#cover(right, top, matrix);
    this.#cover(left, bottom, matrix);
    this.#cover(right, bottom, matrix);
  }

  #cover(ownX: number, ownY: number, matrix: Matrix): void {
    const x = matrix[0] * ownX + matrix[2] * ownY + matrix[4];
    const y = matrix[1] * ownX + matrix[3] * ownY + matrix[5];
    this.left = Math.min(this.left, x);
    this.right = Math.max(this.right, x);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }
}
