import { createCanvas } from '../../../drawing/backend.js';
import { type Context, fillBox, type Point } from '../../../sdk/index.js';
import { SEA_LEVEL } from '../constants.js';
import { type Frame, Surface } from './frame.js';

/** A column's top, the same in shadow, and the cliff on its south side. */
type Tones = readonly [top: string, shadow: string, cliff: string];
type Rgb = readonly [number, number, number];

const NIGHT: Rgb = [40, 36, 70];

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const between = (channel: 0 | 1 | 2): number => Math.round(from[channel] + (to[channel] - from[channel]) * share);
  return [between(0), between(1), between(2)];
}

function shades(top: Rgb): Tones {
  const tone = (darkness: number): string => `rgb(${mix(top, NIGHT, darkness).join(',')})`;
  return [tone(0), tone(0.13), tone(0.36)];
}

/** One set of tones for each height. There are few in all, so that a GIF keeps them exact. */
function ramp(low: Rgb, high: Rgb, steps: number): Tones[] {
  return Array.from({ length: steps }, (_, step) => shades(mix(low, high, step / (steps - 1))));
}

const WATER = ramp([30, 88, 134], [98, 186, 208], 5);
const SAND = ramp([186, 154, 104], [240, 220, 170], 7);
const ROCK = ramp([122, 124, 136], [164, 166, 176], 3);
const COTTON = ramp([232, 234, 240], [255, 255, 255], 5);
const FIELD = shades([190, 232, 160]);
const RAMPS = { [Surface.ROCK]: ROCK, [Surface.SAND]: SAND, [Surface.COTTON]: COTTON };

function tonesOf(surface: Surface, height: number): Tones {
  const pick = (tones: Tones[], step: number): Tones => tones[Math.max(0, Math.min(tones.length - 1, step))] ?? FIELD;
  if (surface === Surface.WATER) return pick(WATER, height - SEA_LEVEL + WATER.length);
  if (surface === Surface.GROWING || surface === Surface.RIPE) return FIELD;
  return pick(RAMPS[surface], height - SEA_LEVEL);
}

const MAX_CLIFF = 2;

/** The ground with its relief. It keeps its last painting, and paints again only the columns that differ. */
export class Land {
  private readonly canvas;
  private readonly painted: Int32Array;

  constructor(
    private readonly side: number,
    readonly size: number,
  ) {
    this.canvas = createCanvas(size, size);
    this.painted = new Int32Array(side * side).fill(-1);
  }

  draw(context: Context, at: Point, { surfaces, heights }: Frame): void {
    const { side, painted } = this;
    const own = this.canvas.getContext('2d');
    const levelOf = (column: number): number =>
      surfaces[column] === Surface.WATER ? Math.max(SEA_LEVEL - 1, heights[column] ?? 0) : (heights[column] ?? 0);
    for (let column = 0; column < painted.length; column++) {
      const surface = surfaces[column] ?? Surface.WATER;
      const height = heights[column] ?? 0;
      const level = levelOf(column);
      const drop = surface !== Surface.WATER && column + side < painted.length ? level - levelOf(column + side) : 0;
      const cliff = Math.max(0, Math.min(MAX_CLIFF, drop));
      const shadowed = surface !== Surface.WATER && column % side > 0 && levelOf(column - 1) > level;
      const look = (surface << 16) | (height << 8) | (cliff << 1) | Number(shadowed);
      if (painted[column] === look) continue;
      painted[column] = look;
      this.paintColumn(own, column, tonesOf(surface, height), cliff, shadowed);
    }
    context.drawImage(this.canvas, at.x, at.y);
  }

  private paintColumn(context: Context, column: number, tones: Tones, cliff: number, shadowed: boolean): void {
    const cell = this.size / this.side;
    const [across, down] = [column % this.side, Math.floor(column / this.side)];
    // Whole pixels leave no seams.
    const [x, y] = [Math.round(across * cell), Math.round(down * cell)];
    const box = { x, y, width: Math.round((across + 1) * cell) - x, height: Math.round((down + 1) * cell) - y };
    fillBox(context, box, tones[0]);
    if (shadowed) fillBox(context, { ...box, width: Math.round(cell * 0.4) }, tones[1]);
    const face = Math.round(cell * 0.2 * cliff);
    if (face > 0) fillBox(context, { ...box, y: y + box.height - face, height: face }, tones[2]);
  }
}
