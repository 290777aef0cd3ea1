import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import type { Colour } from 'gifenc';
import { type Canvas, createCanvas, type Pixels } from '../backend.js';
import { type Picture, rasterize } from '../picture.js';
import { fillBox } from '../shapes.js';
import { COLOURS } from '../theme.js';
import { channelsOf, packed } from './palette.js';

// Node finds no named exports in this CommonJS package.
const { GIFEncoder, nearestColorIndex, quantize } = createRequire(import.meta.url)('gifenc') as typeof import('gifenc');

export interface Frame {
  /** Called whenever the picture is needed, so that none is kept. */
  readonly picture: () => Picture;
  readonly delayMs: number;
}

type Size = Pick<Picture, 'width' | 'height'>;

/** Half of a board's width still fills a phone's chat, so frames go before the picture shrinks further. */
const PHONE_SCALE = 0.5;
const TINY_SCALES = [0.35, 0.25, 0.125];
const SHARE_KEPT = 0.6;
const TRANSPARENT = 0;
const MAX_COLOURS = 255;
const EXACT_COLOURS = 127;
const LEAVE_IN_PLACE = 1;

/** A looping film of at most `maxBytes`: smaller if need be, then with fewer frames, but always the first and last. */
export async function encodeGif(frames: readonly Frame[], maxBytes: number): Promise<Buffer | undefined> {
  if (frames.length === 0) throw new Error('A film needs at least one frame');
  const size = { width: 1, height: 1 };
  for (const frame of frames) {
    const { width, height } = frame.picture();
    size.width = Math.max(size.width, width);
    size.height = Math.max(size.height, height);
  }
  for (const { scale, count } of cuts(frames.length)) {
    const gif = await encode(spread(frames, count), size, scale, maxBytes);
    if (gif) return gif;
  }
  return undefined;
}

/** The versions to try, best first. */
function* cuts(frames: number): Generator<{ scale: number; count: number }> {
  let count = frames;
  for (const scale of [1, 0.75, PHONE_SCALE]) yield { scale, count };
  while (count > 2) {
    count = Math.max(2, Math.floor(count * SHARE_KEPT));
    yield { scale: PHONE_SCALE, count };
  }
  for (const scale of TINY_SCALES) yield { scale, count };
}

function spread(frames: readonly Frame[], count: number): Frame[] {
  const stride = (frames.length - 1) / Math.max(1, count - 1);
  const kept = new Set(Array.from({ length: count }, (_, step) => Math.round(step * stride)));
  return frames.filter((_, index) => kept.has(index));
}

async function encode(
  frames: readonly Frame[],
  size: Size,
  scale: number,
  maxBytes: number,
): Promise<Buffer | undefined> {
  const encoder = GIFEncoder();
  const draft = scale < 1 ? createCanvas(size.width, size.height) : undefined;
  let previous: Pixels | undefined;
  for (const frame of frames) {
    const full = padded(frame.picture(), size);
    const picture = draft ? shrunk(full, scale, draft) : full;
    const pixels = rasterize(picture);
    const { indices, palette } = changes(pixels, previous);
    encoder.writeFrame(indices, picture.width, picture.height, {
      palette,
      delay: frame.delayMs,
      transparent: previous !== undefined,
      transparentIndex: TRANSPARENT,
      dispose: LEAVE_IN_PLACE,
    });
    // The closing byte is still to come.
    if (encoder.bytesView().length >= maxBytes) return undefined;
    previous = pixels;
    // @napi-rs/canvas frees a frame's pixels only on a turn of the event loop.
    await setImmediate();
  }
  encoder.finish();
  return Buffer.from(encoder.bytesView());
}

/** A smaller picture stands at the bottom, so that a board keeps still when a banner appears above it. */
function padded(picture: Picture, size: Size): Picture {
  return {
    ...size,
    paint(context) {
      fillBox(context, { x: 0, y: 0, ...size }, COLOURS.ground);
      context.translate(Math.floor((size.width - picture.width) / 2), size.height - picture.height);
      picture.paint(context);
    },
  };
}

/** Painted at full size on `draft` first: squares painted small would show seams between them. */
function shrunk(picture: Picture, scale: number, draft: Canvas): Picture {
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  return {
    width,
    height,
    paint(context) {
      const own = draft.getContext('2d');
      own.clearRect(0, 0, draft.width, draft.height);
      own.save();
      picture.paint(own);
      own.restore();
      fillBox(context, { x: 0, y: 0, width, height }, COLOURS.ground);
      context.scale(width / picture.width, height / picture.height);
      context.drawImage(draft, 0, 0);
    },
  };
}

/** Only pixels that changed are painted again, so nothing flickers although each frame has its own palette. */
function changes(pixels: Pixels, previous: Pixels | undefined): { indices: Uint8Array; palette: Colour[] } {
  const now = packed(pixels.bytes);
  const before = previous && packed(previous.bytes);
  const counts = new Map<number, number>();
  eachChangedRun(now, before, (pixel, from, to) => counts.set(pixel, (counts.get(pixel) ?? 0) + to - from));
  const ranked = [...counts].sort((one, other) => other[1] - one[1]).map(([pixel]) => pixel);
  const colours = chooseColours(ranked);
  const places = new Map(ranked.map((pixel) => [pixel, 1 + nearestColorIndex(colours, channelsOf(pixel))]));
  const indices = new Uint8Array(now.length);
  eachChangedRun(now, before, (pixel, from, to) => indices.fill(places.get(pixel) ?? TRANSPARENT, from, to));
  const rgb = pixels.order === 'rgba' ? colours : colours.map(([blue, green, red]): Colour => [red, green, blue]);
  return { indices, palette: [[0, 0, 0], ...rgb] };
}

function eachChangedRun(
  now: Int32Array,
  before: Int32Array | undefined,
  visit: (pixel: number, from: number, to: number) => void,
): void {
  let at = 0;
  while (at < now.length) {
    const from = at++;
    const pixel = now[from] ?? 0;
    if (before?.[from] === pixel) continue;
    while (at < now.length && now[at] === pixel && before?.[at] !== pixel) at++;
    visit(pixel, from, at);
  }
}

/** The commonest colours stay exact, so a flat area is the same in every frame. Soft edges share the other places. */
function chooseColours(ranked: readonly number[]): Colour[] {
  if (ranked.length <= MAX_COLOURS) return ranked.map(channelsOf);
  const rare = new Uint8Array(Int32Array.from(ranked.slice(EXACT_COLOURS)).buffer);
  return [...ranked.slice(0, EXACT_COLOURS).map(channelsOf), ...quantize(rare, MAX_COLOURS - EXACT_COLOURS)];
}
