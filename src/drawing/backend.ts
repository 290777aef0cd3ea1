import { createRequire } from 'node:module';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { HostError } from '../host-error.js';

/** What both back ends do alike. Their own text is left out: it depends on the system's fonts. */
export interface Context
  extends Pick<
    SKRSContext2D,
    | 'arc'
    | 'beginPath'
    | 'bezierCurveTo'
    | 'closePath'
    | 'fillRect'
    | 'globalAlpha'
    | 'lineCap'
    | 'lineJoin'
    | 'lineTo'
    | 'lineWidth'
    | 'moveTo'
    | 'restore'
    | 'rotate'
    | 'save'
    | 'scale'
    | 'setLineDash'
    | 'translate'
  > {
  fillStyle: string;
  strokeStyle: string;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(rule?: FillRule): void;
  stroke(): void;
  clip(): void;
  drawImage(source: Canvas, x: number, y: number): void;
}

export type FillRule = 'nonzero' | 'evenodd';

/** A painter is not offered these, since its calls may be recorded instead of drawn. */
export type CanvasContext = Context & Pick<SKRSContext2D, 'clearRect' | 'getImageData' | 'rect' | 'transform'>;

export interface Canvas {
  readonly width: number;
  readonly height: number;
  getContext(kind: '2d'): CanvasContext;
  toBuffer(format: 'image/png'): Buffer;
}

/** Four bytes a pixel, row after row. */
export interface Pixels {
  readonly bytes: Uint8Array;
  readonly order: 'rgba' | 'bgra';
}

interface Backend {
  readonly name: 'canvas' | 'napi';
  createCanvas(width: number, height: number): Canvas;
}

// `require` keeps the optional package out of the compiler's sight.
const require = createRequire(import.meta.url);

function load(name: Backend['name']): Backend {
  const { createCanvas } = require(name === 'canvas' ? 'canvas' : '@napi-rs/canvas') as Backend;
  return { name, createCanvas };
}

function pick(wanted: string): Backend {
  if (wanted === 'napi') return load('napi');
  if (wanted !== '' && wanted !== 'canvas')
    throw new HostError('CANVAS_BACKEND must be "canvas" or "napi", or left out.');
  try {
    return load('canvas');
  } catch (cause) {
    if (wanted === '') return load('napi');
    throw new HostError('CANVAS_BACKEND is "canvas", but that package did not load: install it, or drop the setting.', {
      cause,
    });
  }
}

let chosen: Backend | undefined;

/** Loaded on first use, so that a process that draws nothing does not pay for it. */
export function loadBackend(): Backend {
  chosen ??= pick(process.env.CANVAS_BACKEND?.trim().toLowerCase() ?? '');
  return chosen;
}

export function createCanvas(width: number, height: number): Canvas {
  return loadBackend().createCanvas(width, height);
}

/** A copy of an opaque canvas's pixels, in whichever order the back end gives fastest. */
export function readPixels(canvas: Canvas): Pixels {
  if (loadBackend().name === 'canvas') {
    return { bytes: (canvas as unknown as { toBuffer(format: 'raw'): Buffer }).toBuffer('raw'), order: 'bgra' };
  }
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return { bytes: new Uint8Array(data.buffer, data.byteOffset, data.byteLength), order: 'rgba' };
}
