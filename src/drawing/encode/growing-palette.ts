import { channelsOf, MAX_COLOURS, nearest, SHADES, shadeOf } from './palette.js';

/** Soft edges and tints leave the last places to the flat colours of later pictures. */
const EDGE_PLACES = 216;
const TINT_PLACES = 232;
/** How far an edge may be from its true colour, in units of one channel: in an empty palette, and in a full one. */
const TOLERANCE = { least: 12, most: 30 };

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

/** Takes colours as pictures need them. A colour never moves, so whatever was encoded earlier stays right. */
export class GrowingPalette {
  readonly colours = new Int32Array(MAX_COLOURS);
  /** Red, green and blue of each colour. */
  readonly rgb = new Uint8Array(3 * MAX_COLOURS);
  /** Set once a flat colour has found no room, and so was drawn wrong. */
  overflowed = false;
  #size = 0;
  readonly #flats = new Set<number>();
  readonly #exact = new Map<number, number>();
  readonly #byShade = new Int16Array(SHADES).fill(-1);

  addFlat(colour: number): void {
    if (!this.#exact.has(colour) && this.#size === MAX_COLOURS) this.overflowed = true;
    else this.#flats.add(this.#exact.get(colour) ?? this.#add(colour));
  }

  isFlat(place: number): boolean {
    return this.#flats.has(place);
  }

  placeOf(colour: number): number {
    return this.#exact.get(colour) ?? this.placeOfEdge(colour);
  }

  /** For a flat colour seen through a translucent one. */
  placeOfTint(colour: number): number {
    return this.#exact.get(colour) ?? (this.#size < TINT_PLACES ? this.#add(colour) : this.placeOfEdge(colour));
  }

  placeOfEdge(colour: number): number {
    const known = this.#byShade[shadeOf(colour)] ?? -1;
    return known >= 0 ? known : this.#placeShade(colour);
  }

  #placeShade(colour: number): number {
    const place = nearest(this.colours.subarray(0, this.#size), colour);
    const tolerance = TOLERANCE.least + (TOLERANCE.most - TOLERANCE.least) * (this.#size / EDGE_PLACES) ** 2;
    const isFar = this.#size === 0 || distance(colour, this.colours[place] ?? 0) > tolerance;
    if (isFar && this.#size < EDGE_PLACES) return this.#add(colour);
    this.#byShade[shadeOf(colour)] = place;
    return place;
  }

  #add(colour: number): number {
    const place = this.#size++;
    this.colours[place] = colour;
    this.rgb.set(channelsOf(colour), 3 * place);
    this.#exact.set(colour, place);
    this.#byShade[shadeOf(colour)] = place;
    return place;
  }
}
