import { channelsOf, MAX_COLOURS, nearest, SHADES, shadeOf } from './palette.js';

/** Two `#rrggbb` colours that touch somewhere in a picture. */
export type ColourPair = readonly [string, string];

/** Distances between colours, in units of one channel. */
const STEP = 22;
const TOO_CLOSE = 9;

function distance(one: number, other: number): number {
  const others = channelsOf(other);
  return Math.hypot(...channelsOf(one).map((channel, index) => channel - (others[index] ?? 0)));
}

/** `over` on top of `under`, with an opacity out of 256. Red is the lowest byte. */
export function blend(under: number, over: number, opacity: number): number {
  const rest = 256 - opacity;
  const redAndBlue = (Math.imul(under & 0xff00ff, rest) + Math.imul(over & 0xff00ff, opacity)) >>> 8;
  const green = ((under & 0xff00) * rest + (over & 0xff00) * opacity) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/** A palette chosen ahead of any picture: flat colours, and the blends that soften the edges where they meet. */
export class FixedPalette {
  readonly colours: Int32Array;
  /** Red, green and blue of each colour. */
  readonly rgb: Uint8Array;
  readonly #places = new Int16Array(SHADES).fill(-1);

  constructor(pairs: readonly ColourPair[]) {
    const parse = (hex: string): number => Buffer.from(hex.slice(1), 'hex').readUIntLE(0, 3);
    const colours = [...new Set(pairs.flat().map(parse))];
    colours.forEach((colour, place) => {
      this.#places[shadeOf(colour)] = place;
    });
    for (const [one, other] of pairs) {
      const steps = Math.ceil(distance(parse(one), parse(other)) / STEP);
      for (let step = 1; step < steps; step++) {
        const mixed = blend(parse(one), parse(other), Math.round((256 * step) / steps));
        if (colours.every((colour) => distance(colour, mixed) > TOO_CLOSE)) colours.push(mixed);
      }
    }
    if (colours.length > MAX_COLOURS) throw new Error(`This palette needs ${colours.length} colours of ${MAX_COLOURS}`);
    this.colours = Int32Array.from(colours);
    this.rgb = Uint8Array.from(colours.flatMap(channelsOf));
  }

  placeOf(colour: number): number {
    const shade = shadeOf(colour);
    const known = this.#places[shade] ?? -1;
    if (known >= 0) return known;
    // From the middle of the shade, so that the answer does not depend on which colour asked first.
    const place = nearest(this.colours, (colour & 0xf8f8f8) | 0x040404);
    this.#places[shade] = place;
    return place;
  }
}
