import type { Pixels } from '../backend.js';

export interface IndexedPixels {
  /** Red, green and blue of at most 256 colours. */
  readonly palette: Uint8Array;
  /** One place in the palette for each pixel. */
  readonly indices: Uint8Array;
}

export const MAX_COLOURS = 256;
export const SHADES = 1 << 15;
/** A prime, so that the samples do not line up with a grid. */
const SAMPLE_EVERY = 11;

/** One number for each pixel, sharing the memory of the bytes. */
export function packed(bytes: Uint8Array | Uint8ClampedArray): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

/** From the lowest byte up. */
export function channelsOf(pixel: number): [number, number, number] {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

/** Colours that share their top five bits a channel count as one shade. */
export function shadeOf(pixel: number): number {
  return ((pixel >> 9) & 0x7c00) | ((pixel >> 6) & 0x3e0) | ((pixel >> 3) & 0x1f);
}

/** The commonest shades, each as the exact colour that holds the majority in it. */
function commonColours(pixels: Int32Array): number[] {
  const shades = new Map<number, { colour: number; lead: number; count: number }>();
  for (let at = 0; at < pixels.length; at += SAMPLE_EVERY) {
    const colour = pixels[at] ?? 0;
    const shade = shades.get(shadeOf(colour));
    if (!shade) {
      shades.set(shadeOf(colour), { colour, lead: 1, count: 1 });
      continue;
    }
    if (shade.lead === 0) shade.colour = colour;
    shade.lead += shade.colour === colour ? 1 : -1;
    shade.count++;
  }
  const ranked = [...shades.values()].sort((one, other) => other.count - one.count);
  return ranked.slice(0, MAX_COLOURS).map(({ colour }) => colour);
}

export function nearest(colours: Int32Array, pixel: number): number {
  let best = 0;
  let least = 1 << 20;
  for (let index = 0; index < colours.length; index++) {
    const colour = colours[index] ?? 0;
    const low = (colour & 255) - (pixel & 255);
    const middle = ((colour >> 8) & 255) - ((pixel >> 8) & 255);
    const high = ((colour >> 16) & 255) - ((pixel >> 16) & 255);
    const distance = low * low + middle * middle + high * high;
    if (distance < least) {
      least = distance;
      best = index;
    }
  }
  return best;
}

/** Flat colours stay exact, and only soft edges move a little: the file halves, and compresses sooner. */
export function toPalette({ bytes, order }: Pixels): IndexedPixels {
  const pixels = packed(bytes);
  const colours = Int32Array.from(commonColours(pixels));
  const places = new Int16Array(SHADES).fill(-1);
  const palette = new Uint8Array(colours.length * 3);
  colours.forEach((colour, place) => {
    const channels = channelsOf(colour);
    palette.set(order === 'rgba' ? channels : channels.reverse(), place * 3);
    places[shadeOf(colour)] = place;
  });
  return { palette, indices: placeAll(pixels, colours, places) };
}

function placeAll(pixels: Int32Array, colours: Int32Array, places: Int16Array): Uint8Array {
  const indices = new Uint8Array(pixels.length);
  let previous = ~(pixels[0] ?? 0);
  let place = 0;
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    if (pixel !== previous) {
      const shade = shadeOf(pixel);
      if (places[shade] === -1) places[shade] = nearest(colours, pixel);
      place = places[shade] ?? 0;
      previous = pixel;
    }
    indices[at] = place;
  }
  return indices;
}
